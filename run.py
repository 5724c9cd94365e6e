"""Set up what is missing, then run Card Table.

python3 run.py         serve, and open the first deal in a browser
python3 run.py test    run the tests
python3 run.py bench   run the benchmarks
python3 run.py ...     pass anything else on to `cardtable`; try --help
"""

import hashlib
import importlib.util
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# For each job: the module that does it, with its arguments, and how pip gets what it needs.
JOBS = {
    "serve": (["app"], ["--constraint", "requirements.txt"]),
    "test": (["pytest", "--numprocesses", "2"], ["--requirement", "requirements-test.txt"]),
    "bench": (["tools.bench"], ["--requirement", "requirements-dev.txt"]),
}


def fingerprint() -> str:
    """It changes with the requirements, and when the folder is moved."""
    files = [ROOT / "pyproject.toml", *sorted(ROOT.glob("requirements*.txt"))]
    return hashlib.sha256(bytes(ROOT) + b"".join(path.read_bytes() for path in files)).hexdigest()


def install(job: str) -> None:
    """Each install ends by leaving a mark, so a half-finished one is done again."""
    marks = VENV / f"installed-{fingerprint()[:16]}"
    if not (PYTHON.exists() and (marks / "serve").exists()):
        make_venv()
    if (marks / job).exists():
        return
    print("Installing what Card Table needs. This happens only once.", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if job != "serve" and (marks / f"{job}-begun").exists():
        pip.append("--force-reinstall")
    marks.mkdir(exist_ok=True)
    (marks / f"{job}-begun").touch()
    if subprocess.call([*pip, *JOBS[job][1], "--editable", "."], stdout=sys.stderr):
        sys.exit("The install failed. It needs the internet, once: connect and run this again.")
    (marks / "serve").touch()
    (marks / job).touch()


def make_venv() -> None:
    if not all(importlib.util.find_spec(name) for name in ("venv", "ensurepip")):
        sys.exit(
            "This Python has no working venv module. Install it, then run this again.\n"
            "On Debian or Ubuntu: sudo apt install python3-venv"
        )
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)], stdout=sys.stderr):
        sys.exit(f"Could not make {VENV}. Put the project in a folder that you can write to.")


def main() -> None:
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("Card Table needs Python 3.10 or later.")
    arguments = sys.argv[1:]
    job = arguments.pop(0) if arguments[:1] in (["test"], ["bench"]) else "serve"
    os.chdir(ROOT)
    install(job)
    command = [str(PYTHON), "-m", *JOBS[job][0], *arguments]
    if os.name == "nt":  # Windows has no real exec.
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
