"""run.py in a folder of its own, with a real venv. Its installs are recorded, and not made."""

import os
import shutil
import subprocess
import venv
from importlib.metadata import version

import pytest
from packaging.requirements import Requirement

import run
from tests.helpers import ROOT

NO_WHEEL = "ERROR: No matching distribution found for componentize-py==0.25.1"


@pytest.fixture
def settle_in(monkeypatch):
    def settle_in(folder):
        monkeypatch.setattr(run, "PYTHON", folder / run.PYTHON.relative_to(run.ROOT))
        monkeypatch.setattr(run, "VENV", folder / ".venv")
        monkeypatch.setattr(run, "ROOT", folder)

    return settle_in


@pytest.fixture
def errors():
    """What pip says of a package, if it is to fail."""
    return {}


@pytest.fixture
def steps(monkeypatch, tmp_path, settle_in, errors):
    """What run.py has started."""
    steps, folder = [], tmp_path / "Álvaro"
    folder.mkdir()
    for name in ("pyproject.toml", "requirements.txt"):
        shutil.copy(ROOT / name, folder)
    settle_in(folder)
    real_run = subprocess.run

    def call(command, **_):
        if command[2] == "venv":  # Putting the real pip in would take seconds.
            venv.create(run.VENV, symlinks=os.name != "nt")
            (next(run.VENV.glob("**/site-packages")) / "pip").mkdir(exist_ok=True)
        steps.append(command[2])
        return 0

    def pip(command, **settings):
        if "pip" not in command:
            return real_run(command, **settings)
        what = "sandbox" if "--only-binary" in command else "pip"
        steps.append(f"{what} again" if "--force-reinstall" in command else what)
        said = "".join(text for name, text in errors.items() if name in " ".join(command))
        return subprocess.CompletedProcess(command, 1 if said else 0, "", said)

    monkeypatch.setattr(run.subprocess, "call", call)
    monkeypatch.setattr(run.subprocess, "run", pip)
    return steps


def test_each_job_installs_once(steps):
    for job in ("serve", "serve", "test", "test", "serve"):
        run.install(job)
    assert steps == ["venv", "pip", "sandbox", "pip"]


def test_it_goes_on_where_the_sandbox_has_no_wheel_and_says_so_once(steps, errors, capsys):
    errors["componentize-py"] = NO_WHEEL
    run.install("serve")
    run.install("serve")
    said = capsys.readouterr().err
    assert steps == ["venv", "pip", "sandbox"]
    assert [said.count(text) for text in (NO_WHEEL, "32-bit", "cannot mark")] == [1, 1, 1]
    assert "offline" not in said


@pytest.mark.parametrize("error", [f"WARNING: Retrying...\n{NO_WHEEL}", "No space left on device"])
def test_a_sandbox_that_fails_for_another_reason_is_tried_again(steps, errors, error, capsys):
    errors["componentize-py"] = error
    run.install("serve")
    said = capsys.readouterr().err
    assert (error in said, "cannot mark" in said, "32-bit" in said) == (True, True, False)
    errors.clear()
    run.install("serve")
    run.install("serve")
    assert steps == ["venv", "pip", "sandbox", "sandbox again"]


def test_the_dependencies_are_read_whole():
    needs = [Requirement(line) for line in run.dependencies()]
    assert {"flask", "werkzeug"} < {need.name for need in needs}
    assert all(version(need.name) in need.specifier for need in needs)


def test_new_requirements_go_into_the_working_venv(steps):
    run.install("serve")
    (run.ROOT / "requirements.txt").write_text("flask")
    run.install("serve")
    assert steps == ["venv", "pip", "sandbox", "pip", "sandbox"]


def test_a_moved_folder_needs_no_install_and_its_python_finds_it(steps, settle_in, tmp_path):
    run.install("serve")
    settle_in(run.ROOT.rename(tmp_path / "Zoë's things"))
    run.install("serve")
    assert steps == ["venv", "pip", "sandbox"]
    (run.ROOT / "cardtable.py").write_text("print('found')")
    program = [run.PYTHON, "-c", "import cardtable"]
    assert subprocess.check_output(program, cwd=tmp_path).strip() == b"found"


@pytest.mark.parametrize("fault", ["its Python is gone", "its packages are another version's"])
def test_a_dead_venv_is_made_again(steps, fault, capsys):
    run.install("serve")
    (run.packages_folder() / "mine.py").touch()
    if fault == "its Python is gone":
        run.PYTHON.unlink()
    else:
        run.packages_folder().rename(run.VENV / "python3.9")
    run.install("serve")
    installs = ["pip again", "sandbox again"] if "gone" in fault else ["pip", "sandbox"]
    assert steps == ["venv", "pip", "sandbox", "venv", *installs]
    assert list(run.VENV.rglob("mine.py"))
    assert capsys.readouterr().err.count("Python has changed") == 1


def test_a_healthy_venv_with_no_pip_is_kept(steps):
    venv.create(run.VENV)
    (run.packages_folder() / "mine.py").touch()
    run.install("serve")
    assert steps[:2] == ["ensurepip", "pip"]
    assert (run.packages_folder() / "mine.py").exists()


def test_a_half_finished_install_heals(steps, errors):
    run.install("serve")
    errors["requirements-test.txt"] = "No space left on device"
    with pytest.raises(SystemExit, match="No space left on device\nThe install failed"):
        run.install("test")
    errors.clear()
    steps.clear()
    run.install("serve")
    run.install("test")
    assert steps == ["pip again"]


def test_a_folder_that_cannot_be_written_to(steps, monkeypatch):
    monkeypatch.setattr(run.subprocess, "call", lambda *_, **__: 1)
    with pytest.raises(SystemExit, match="folder that you can write to"):
        run.install("serve")


def test_a_missing_venv_module(steps, monkeypatch):
    monkeypatch.setattr(run.importlib.util, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match="apt install python3-venv"):
        run.install("serve")
