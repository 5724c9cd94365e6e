"""Set up what is missing, then run Card Table.

python3 run.py         serve, and open the first deal in a browser
python3 run.py test    run the tests
python3 run.py bench   run the benchmarks
python3 run.py ...     pass anything else on to `cardtable`; try --help
"""

from __future__ import annotations  # So that an old Python gets as far as being told so.

import hashlib
import importlib.util
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

TWO_WORKERS = ["--numprocesses", "2", "--dist", "worksteal"]  # One that is idle helps the other.
# The command runs in the user's own folder, where `-m app` might find a student's app.py.
COMMAND = f"import sys; sys.path[0] = {str(ROOT)!r}; import app.__main__ as m; sys.exit(m.main())"
# For each job: Python's arguments for it, and what it needs beyond the server's.
JOBS = {
    "serve": (["-c", COMMAND], ["--constraint", "requirements.txt"]),
    "test": (["-m", "pytest", *TWO_WORKERS], ["--requirement", "requirements-test.txt"]),
    "bench": (["-m", "tools.bench"], ["--requirement", "requirements-dev.txt"]),
}
WHERE_ARE_PACKAGES = (
    "import os, sys, sysconfig; print(os.path.relpath(sysconfig.get_path('purelib'), sys.prefix))"
)


def dependencies() -> list[str]:
    """Read the dependencies from pyproject.toml, by hand, as Python 3.10 has no TOML reader."""
    text = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    needs = re.findall('"(.+?)"', text.partition("dependencies = [")[2].partition("]")[0])
    if sys.maxsize < 2**32:  # The sandbox has no 32-bit wheels, which its markers cannot say.
        return [need for need in needs if ";" not in need]
    return needs


def fingerprint() -> str:
    """Return a hash of the requirements, to tell when to install again."""
    files = sorted(ROOT.glob("requirements*.txt"))
    needs = [*dependencies(), *(path.read_text(encoding="utf-8") for path in files)]
    return hashlib.sha256("\n".join(needs).encode()).hexdigest()[:16]


def packages_folder() -> Path | None:
    """Return the venv's folder of packages, or None if the venv is missing or does not work."""
    try:
        command = [str(PYTHON), "-I", "-c", WHERE_ARE_PACKAGES]
        where = subprocess.check_output(command, stderr=subprocess.DEVNULL, text=True).strip()
    except (OSError, subprocess.CalledProcessError):
        return None
    return VENV / where if (VENV / where).is_dir() else None


def install(job: str) -> None:
    """Install what a job needs, once. An install that was left half finished is done again."""
    packages = packages_folder() or make_venv()
    done, begun = packages / f"{job}-{fingerprint()}.done", packages / f"{job}.begun"
    if done.exists():
        return
    print("Installing what Card Table needs. This happens only once.", file=sys.stderr)
    if not (packages / "pip").is_dir():  # A venv that uv made has none.
        add_pip()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if begun.exists():
        pip.append("--force-reinstall")
    begun.touch()
    if subprocess.call([*pip, *dependencies(), *JOBS[job][1]], stdout=sys.stderr, cwd=ROOT):
        sys.exit("The install failed. It needs the internet, once: connect and run this again.")
    # This lets a program anywhere import cardtable. A relative path outlasts a move of the folder,
    # and has no letter that Windows might misread.
    (packages / "cardtable.pth").write_text(os.path.relpath(ROOT, packages), encoding="ascii")
    begun.replace(done)
    (packages / f"serve-{fingerprint()}.done").touch()


def add_pip() -> None:
    if subprocess.call([str(PYTHON), "-m", "ensurepip"], stdout=sys.stderr, cwd=ROOT):
        sys.exit(f"{VENV} has no pip. Add it, as with `uv pip install pip`, and run this again.")


def make_venv() -> Path:
    """Make the venv, or mend it in place. Packages that the user put there are never deleted."""
    if not all(importlib.util.find_spec(name) for name in ("venv", "ensurepip")):
        sys.exit(
            "This Python has no working venv module. Install it, then run this again.\n"
            "On Debian or Ubuntu: sudo apt install python3-venv"
        )
    if VENV.exists():
        print("Python has changed, so Card Table must be set up again.", file=sys.stderr)
    for old_python in PYTHON.parent.glob("python*"):
        old_python.unlink()
    subprocess.call([sys.executable, "-m", "venv", str(VENV)], stdout=sys.stderr, cwd=ROOT)
    packages = packages_folder() or sys.exit(
        f"Could not make {VENV}. Put the project in a folder that you can write to."
    )
    for done in packages.glob("*.done"):  # What we installed may be for the old Python.
        done.replace(packages / f"{done.name.partition('-')[0]}.begun")
    return packages


def main() -> None:
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("Card Table needs Python 3.10 or later.")
    arguments = sys.argv[1:]
    job = arguments.pop(0) if arguments[:1] in (["test"], ["bench"]) else "serve"
    install(job)
    if job != "serve":
        os.chdir(ROOT)
    if job == "test":  # pytest's workers are sent their folder's name in UTF-8.
        os.environ["PYTHONIOENCODING"] = "utf-8"
    command = [str(PYTHON), *JOBS[job][0], *arguments]
    if os.name == "nt":  # Windows has no real exec.
        signal.signal(signal.SIGINT, lambda *_: None)  # The command answers Ctrl-C itself.
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
