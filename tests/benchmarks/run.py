"""Run the speed benchmark: python tests/benchmarks/run.py [--help]

The peers go into .venv-bench, so that they never mix with the project's own dependencies.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
ENVIRONMENT = ROOT / ".venv-bench"


def main():
    python = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    install = [python, "-m", "pip", "install", "--quiet", "-r", HERE / "requirements.txt"]
    if subprocess.run(install).returncode:
        return "The peers could not be installed."
    report = [python, "-m", "tests.benchmarks.report", *sys.argv[1:]]
    return subprocess.run(report, env={**os.environ, "PYTHONPATH": str(ROOT)}).returncode


if __name__ == "__main__":
    sys.exit(main())
