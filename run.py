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
FAILED = "The install failed, as pip says above. If you are offline, connect and run this again."
NO_BUILD = (
    "pip found no build of that package for this computer. There is none for 32-bit Python, "
    "Windows on Arm, Alpine, or Linux with a glibc before 2.28."
)
NO_SANDBOX = (
    "Card Table will go on without its sandbox, so it cannot mark answers or run your own program "
    "in the page. All the rest works."
)
WHERE_ARE_PACKAGES = (
    "import os, sys, sysconfig; print(os.path.relpath(sysconfig.get_path('purelib'), sys.prefix))"
)


def dependencies() -> list[str]:
    """Read the dependencies from pyproject.toml, by hand, as Python 3.10 has no TOML reader."""
    text = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    return re.findall('"(.+?)"', text.partition("dependencies = [")[2].partition("]")[0])


def for_the_dealer() -> list[str]:
    return [need for need in dependencies() if ";" not in need]


def for_the_sandbox() -> list[str]:
    """Only these have a marker, after a semicolon. We drop it, and let pip try on any computer."""
    return [need.partition(";")[0] for need in dependencies() if ";" in need]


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
    """Install what a job needs, once. Card Table can deal without the sandbox, so that may fail."""
    packages = packages_folder() or make_venv()
    needs = [*for_the_dealer(), *JOBS[job][1]]
    if not record_of(job, packages).exists():
        print("Installing what Card Table needs. This happens only once.", file=sys.stderr)
        if errors := pip_install(job, needs, packages):
            sys.exit(f"{errors}\n{FAILED}")
        # This lets a program anywhere import cardtable. A relative path outlasts a move of the
        # folder, and has no letter that Windows might misread.
        (packages / "cardtable.pth").write_text(os.path.relpath(ROOT, packages), encoding="ascii")
        record_of("serve", packages).touch()  # Every job installs all that serving needs.
    if not record_of("sandbox", packages).exists():
        # With no wheel, pip would try to compile the sandbox, which needs Rust.
        errors = pip_install("sandbox", ["--only-binary", ":all:", *for_the_sandbox()], packages)
        if has_no_build(errors):
            record_of("sandbox", packages).touch()  # Trying at each start would only waste time.
            print(f"{errors}\n{NO_BUILD}\n{NO_SANDBOX}", file=sys.stderr)
        elif errors:
            print(f"{errors}\n{NO_SANDBOX} The next start will try again.", file=sys.stderr)


def record_of(job: str, packages: Path) -> Path:
    """Return the empty file that says that a job's packages are installed."""
    return packages / f"{job}-{fingerprint()}.done"


def pip_install(job: str, needs: list[str], packages: Path) -> str:
    """Return pip's errors if it fails. An install that was left half finished is done again."""
    if not (packages / "pip").is_dir():  # A venv that uv made has none.
        add_pip()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    begun = packages / f"{job}.begun"
    if begun.exists():
        pip.append("--force-reinstall")
    begun.touch()
    result = subprocess.run([*pip, *needs], cwd=ROOT, capture_output=True, errors="replace")
    if result.returncode:
        return result.stderr.strip() or "pip was stopped."
    begun.replace(record_of(job, packages))
    return ""


def has_no_build(errors: str) -> bool:
    """Tell whether pip reached its index, and found no build of a package for this computer."""
    return "No matching distribution" in errors and "Retrying" not in errors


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
