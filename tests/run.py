"""The test command: it sets up all that it needs, then runs ruff, mypy and pytest.

With --no-browser it leaves out the browser's tests. With --windows it runs the others under Wine.
Other arguments go to pytest.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
IS_DEBIAN = Path("/etc/debian_version").exists()
BROWSER_COMMANDS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}
# Each process has browsers of its own, which take memory and time to warm up.
MOST_CORES = 6
HEADLESS_SHELL = "chromium-headless-shell"
# The commands that the WebKit test runs, and their Debian packages.
WEBKIT_PACKAGES = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}


def installed_browser(name):
    """The path in VGD_CHROMIUM or VGD_FIREFOX, or one on PATH. None means Playwright's own."""
    found = map(shutil.which, BROWSER_COMMANDS[name])
    return os.environ.get(f"VGD_{name.upper()}") or next(filter(None, found), None)


def headless_shell():
    """The path of Chromium without its own interface, which costs far less, or None."""
    return os.environ.get("VGD_CHROMIUM") or shutil.which(HEADLESS_SHELL)


def missing_webkit_packages():
    return [package for command, package in WEBKIT_PACKAGES.items() if not shutil.which(command)]


def run(*command, cwd=ROOT):
    print("+", *command, flush=True)
    if status := subprocess.run(command, cwd=cwd).returncode:
        sys.exit(status)


def side_by_side(*steps):
    with ThreadPoolExecutor(len(steps)) as pool:
        for started in [pool.submit(step) for step in steps]:
            started.result()


def quickest_python():
    """This Python, or Debian's of the same version if this one, like pyenv's, is unoptimised."""
    debians = Path("/usr/bin/python{}.{}".format(*sys.version_info))
    is_optimised = "--enable-optimizations" in (sysconfig.get_config_var("CONFIG_ARGS") or "")
    if is_optimised or not (IS_DEBIAN and debians.exists()):
        return sys.executable
    lacks_pip = subprocess.run([debians, "-c", "import ensurepip"], capture_output=True).returncode
    return sys.executable if lacks_pip else debians


def install(recipe, folder, *command):
    """Run a command that fills `folder` from `recipe`, unless it already has, from this one."""
    stamp = folder / ".installed-from"
    wanted = sha256(bytes(recipe) + recipe.read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        run(*command, cwd=recipe.parent)
        stamp.write_text(wanted)


def install_debian_packages(packages):
    """Only as root on Debian. Elsewhere the caller finds that they are still missing."""
    if packages and IS_DEBIAN and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"])
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        command = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
        subprocess.run(command, env=quiet)


def install_debians_browsers():
    packages = [names[0] for name, names in BROWSER_COMMANDS.items() if not installed_browser(name)]
    packages += [] if headless_shell() else [HEADLESS_SHELL]
    install_debian_packages(packages + missing_webkit_packages())


def install_playwrights_browsers():
    if missing := [name for name in BROWSER_COMMANDS if not installed_browser(name)]:
        run(PYTHON, "-m", "playwright", "install", *missing)


def install_python_packages():
    pip = PYTHON, "-m", "pip", "install", "--quiet", "--no-compile", "--editable", ".[test]"
    install(ROOT / "pyproject.toml", ENVIRONMENT, *pip)


def install_scripts():
    clean_install = shutil.which("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund"
    install(ROOT / "tests/package-lock.json", ROOT / "tests/node_modules", *clean_install)


def fill_the_builds_cache(*options):
    """Or else each of pytest's processes would fetch and compile the page's runtime for itself."""
    with TemporaryDirectory() as folder:
        run(PYTHON, *options, "-m", "vgdcore", "build", folder)


def check_source():
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    # The same verdict on every system.
    run(PYTHON, "-m", "mypy", "--platform", "linux")
    if actionlint := shutil.which("actionlint"):
        run(actionlint)


def prepare_the_checkout():
    # Some tests build with no packages, and that much can be done while they arrive.
    side_by_side(install_python_packages, install_scripts, partial(fill_the_builds_cache, "-S"))
    side_by_side(check_source, fill_the_builds_cache)


def main():
    parser = ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--no-browser", action="store_true")
    parser.add_argument("--windows", action="store_true")
    options, for_pytest = parser.parse_known_args()
    has_browser = not (options.no_browser or options.windows)
    cores = min(os.cpu_count() or 1, MOST_CORES)
    # A browser's test spends a part of its time waiting for frames, which one more process fills.
    processes = cores + 1 if has_browser else cores
    for_pytest = ["--numprocesses", str(processes), "--dist", "worksteal", *for_pytest]
    if not has_browser:
        for_pytest.append("--ignore=tests/browser")
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("The tests need Python 3.10 or later.")
    if not PYTHON.exists():
        run(quickest_python(), "-m", "venv", ENVIRONMENT)
    # Hundreds of processes import the same files, and each would compile them anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if options.windows:
        run(PYTHON, "-m", "tests.wine", *for_pytest)
        return
    if not shutil.which("npm"):
        sys.exit("The tests need Node.js and npm. Install them, and run this again.")
    if has_browser:
        side_by_side(prepare_the_checkout, install_debians_browsers)
        install_playwrights_browsers()
    else:
        prepare_the_checkout()
    run(PYTHON, "-m", "pytest", *for_pytest)


if __name__ == "__main__":
    main()
