"""Runs pytest in Windows' own Python under Wine, for `python tests/run.py --windows`."""

import ast
import os
import re
import shutil
import subprocess
import sys

from tests.run import PYTHON, ROOT, install, install_debian_packages, run

FOLDER = ROOT / ".venv-windows"
WINDOWS_PYTHON = FOLDER / "python/python.exe"
SITE = FOLDER / "python/Lib/site-packages"
# Python 3.12 and NumPy 2 call functions that Wine 8 lacks.
PYTHON_VERSION = "3.11"
# pip judges markers by this system, so it would leave out pytest's colorama.
ADDED = ("numpy==1.26.4", "colorama")
LEFT_OUT = re.compile("mypy|ruff|selenium|types-")


def requirements():
    project = (ROOT / "pyproject.toml").read_text("utf-8")
    lists = re.findall(r"^(?:dependencies|test) = (\[.*?\])$", project, re.MULTILINE | re.DOTALL)
    names = [name for text in lists for name in ast.literal_eval(text)]
    return [*ADDED, *(name for name in names if not LEFT_OUT.match(name))]


def set_up():
    if not shutil.which("wine"):
        install_debian_packages(["wine", "wine64"])
    if not shutil.which("wine"):
        sys.exit("These tests need Wine. Install it, and run this again.")
    if not WINDOWS_PYTHON.exists():
        if not (mamba := shutil.which("micromamba") or shutil.which("mamba")):
            sys.exit("Windows' Python is fetched with micromamba. Install it, and run this again.")
        target = "--prefix", WINDOWS_PYTHON.parent, "--platform", "win-64", "-c", "conda-forge"
        run(mamba, "create", "--yes", "--quiet", *target, f"python={PYTHON_VERSION}")
    target = "--target", SITE, "--platform", "win_amd64", "--python-version", PYTHON_VERSION
    pip = PYTHON, "-m", "pip", "install", "--quiet", "--upgrade", "--only-binary", ":all:"
    install(ROOT / "pyproject.toml", FOLDER, *pip, *target, *requirements())
    # As an editable install would. The path is from site-packages to the checkout.
    (SITE / "vgdcore.pth").write_text("../../../..\n")


def run_pytest(arguments):
    """pytest's exit status. Windows' Python can't start on all that Linux calls a stream."""
    environment = {**os.environ, "WINEPREFIX": str(FOLDER / "wine"), "WINEDEBUG": "-all"}
    command = ["wine", WINDOWS_PYTHON, "-m", "pytest", *arguments]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=ROOT, env=environment, bufsize=0, **streams) as process:
        while output := process.stdout.read(4096):
            os.write(sys.stdout.fileno(), output)
    return process.returncode


if __name__ == "__main__":
    set_up()
    sys.exit(run_pytest(sys.argv[1:]))
