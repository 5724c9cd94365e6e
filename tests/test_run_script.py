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


@pytest.fixture
def settle_in(monkeypatch):
    def settle_in(folder):
        monkeypatch.setattr(run, "PYTHON", folder / run.PYTHON.relative_to(run.ROOT))
        monkeypatch.setattr(run, "VENV", folder / ".venv")
        monkeypatch.setattr(run, "ROOT", folder)

    return settle_in


@pytest.fixture
def steps(monkeypatch, tmp_path, settle_in):
    """What run.py has started. Put "fail" last to have the next install fail."""
    steps, folder = [], tmp_path / "Álvaro"
    folder.mkdir()
    for name in ("pyproject.toml", "requirements.txt"):
        shutil.copy(ROOT / name, folder)
    settle_in(folder)

    def call(command, **_):
        if steps[-1:] == ["fail"]:
            return 1
        if command[2] == "venv":  # Putting the real pip in would take seconds.
            venv.create(run.VENV, symlinks=os.name != "nt")
            (next(run.VENV.glob("**/site-packages")) / "pip").mkdir(exist_ok=True)
        steps.append("reinstall" if "--force-reinstall" in command else command[2])
        return 0

    monkeypatch.setattr(run.subprocess, "call", call)
    return steps


def test_each_job_installs_once(steps):
    for job in ("serve", "serve", "test", "test", "serve"):
        run.install(job)
    assert steps == ["venv", "pip", "pip"]


def test_the_dependencies_are_read_whole():
    needs = [Requirement(line) for line in run.dependencies()]
    assert {"flask", "werkzeug"} < {need.name for need in needs}
    assert all(version(need.name) in need.specifier for need in needs)


def test_new_requirements_go_into_the_working_venv(steps):
    run.install("serve")
    (run.ROOT / "requirements.txt").write_text("flask")
    run.install("serve")
    assert steps == ["venv", "pip", "pip"]


def test_a_moved_folder_needs_no_install_and_its_python_finds_it(steps, settle_in, tmp_path):
    run.install("serve")
    settle_in(run.ROOT.rename(tmp_path / "Zoë's things"))
    run.install("serve")
    assert steps == ["venv", "pip"]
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
    assert steps == ["venv", "pip", "venv", "reinstall" if "gone" in fault else "pip"]
    assert list(run.VENV.rglob("mine.py"))
    assert capsys.readouterr().err.count("Python has changed") == 1


def test_a_healthy_venv_with_no_pip_is_kept(steps):
    venv.create(run.VENV)
    (run.packages_folder() / "mine.py").touch()
    run.install("serve")
    assert (steps, (run.packages_folder() / "mine.py").exists()) == (["ensurepip", "pip"], True)


def test_a_half_finished_install_heals(steps):
    run.install("serve")
    steps.append("fail")
    with pytest.raises(SystemExit, match="install failed"):
        run.install("test")
    steps.clear()
    run.install("serve")
    run.install("test")
    assert steps == ["reinstall"]


def test_a_folder_that_cannot_be_written_to(steps):
    steps.append("fail")
    with pytest.raises(SystemExit, match="folder that you can write to"):
        run.install("serve")


def test_a_missing_venv_module(steps, monkeypatch):
    monkeypatch.setattr(run.importlib.util, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match="apt install python3-venv"):
        run.install("serve")
