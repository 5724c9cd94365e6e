"""run.py, with its installs recorded and not made. CI runs the real thing."""

import shutil

import pytest

import run


@pytest.fixture
def steps(monkeypatch, tmp_path):
    """What run.py has started. Put "fail" last to have the next install fail."""
    steps = []

    def call(command, **_):
        if steps[-1:] == ["fail"] and "pip" in command:
            return 1
        if "venv" in command:
            shutil.rmtree(run.VENV, ignore_errors=True)
            run.VENV.mkdir()
            run.PYTHON.touch()
        steps.append("reinstall" if "--force-reinstall" in command else command[2])
        return 0

    monkeypatch.setattr(run, "VENV", tmp_path / "venv")
    monkeypatch.setattr(run, "PYTHON", tmp_path / "venv/python")
    monkeypatch.setattr(run.subprocess, "call", call)
    return steps


def test_each_job_installs_once(steps):
    for job in ("serve", "serve", "test", "test", "serve"):
        run.install(job)
    assert steps == ["venv", "pip", "pip"]


def test_new_requirements_start_afresh(steps, monkeypatch):
    run.install("serve")
    monkeypatch.setattr(run, "fingerprint", lambda: "changed")
    run.install("serve")
    assert steps == ["venv", "pip", "venv", "pip"]


def test_a_half_finished_install_heals(steps):
    run.install("serve")
    steps.append("fail")
    with pytest.raises(SystemExit, match="install failed"):
        run.install("test")
    steps.clear()
    run.install("serve")
    run.install("test")
    assert steps == ["reinstall"]


def test_a_missing_venv_module(steps, monkeypatch):
    monkeypatch.setattr(run.importlib.util, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match="apt install python3-venv"):
        run.install("serve")
