"""The test command: it sets up all that it needs, then runs ruff, mypy and pytest.

Arguments go to pytest.
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
BROWSER_COMMANDS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}


def installed_browser(name):
    """The path in VGD_CHROMIUM or VGD_FIREFOX, or one on PATH. None means Playwright's own."""
    found = map(shutil.which, BROWSER_COMMANDS[name])
    return os.environ.get(f"VGD_{name.upper()}") or next(filter(None, found), None)


def run(*command, cwd=ROOT):
    print("+", *command, flush=True)
    if status := subprocess.run(command, cwd=cwd).returncode:
        sys.exit(status)


def install_browsers():
    missing = [name for name in BROWSER_COMMANDS if not installed_browser(name)]
    if missing and Path("/etc/debian_version").exists() and os.geteuid() == 0:
        packages = [BROWSER_COMMANDS[name][0] for name in missing]
        subprocess.run(["apt-get", "update", "-qq"])
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "install", "-y", "-qq", *packages], env=quiet)
    if missing := [name for name in missing if not installed_browser(name)]:
        run(PYTHON, "-m", "playwright", "install", *missing)


def set_up():
    if not (npm := shutil.which("npm")):
        sys.exit("The browser tests need Node.js and npm. Install them, and run this again.")
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[test]")
    run(npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=ROOT / "tests")
    install_browsers()


if __name__ == "__main__":
    set_up()
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    if actionlint := shutil.which("actionlint"):
        run(actionlint)
    run(PYTHON, "-m", "pytest", "--numprocesses", "2", "--dist", "worksteal", *sys.argv[1:])
