"""run.py's set-up, with a stand-in for pip. The real installs are in .ci/test_installs.py."""

import ast
import importlib.util
import os
import shutil
import subprocess
import sys

import pytest
from helpers import ROOT


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """tools/launch.py in a clone of its own. `launch.installs` counts the runs of pip."""
    clone = tmp_path / "마법사 상어"
    shutil.copytree(ROOT / "tools", clone / "tools")
    for name in "requirements.txt", "pyproject.toml":
        shutil.copy(ROOT / name, clone)
    spec = importlib.util.spec_from_file_location("launch", clone / "tools/launch.py")
    launch = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(launch)
    launch.installs, launch.pip_error = 0, b""

    def pip(command, stdout, **_):
        launch.installs += 1
        stdout.write(b"Collecting numpy\n")
        return subprocess.CompletedProcess(command, bool(launch.pip_error), None, launch.pip_error)

    monkeypatch.setattr(subprocess, "run", pip)
    monkeypatch.setattr(launch.venv, "create", lambda *_, **__: make_environment(launch))
    return launch


def make_environment(launch, *names):
    files = [launch.PYTHON, *(launch.ENVIRONMENT / name for name in ["pyvenv.cfg", *names])]
    for file in files:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    return files[2:]


def test_it_installs_quietly_once_and_again_for_new_requirements(launch, capfd):
    launch.set_up()
    launch.set_up()
    stdout, stderr = capfd.readouterr()
    assert (launch.installs, stdout, stderr.count("\n")) == (1, "", 1)
    (theirs,) = make_environment(launch, "a package that the reader added")
    (launch.ROOT / "requirements.txt").write_bytes(b"numpy")
    launch.set_up()
    assert launch.installs == 2 and theirs.exists()


@pytest.mark.parametrize("change", ["version", "base_prefix"])
def test_another_python_gets_a_new_environment(change, launch, monkeypatch):
    launch.set_up()
    (old,) = make_environment(launch, "Lib/site-packages/numpy.cp311.pyd")
    monkeypatch.setattr(sys, change, "another")
    launch.set_up()
    assert launch.installs == 2 and not old.exists()
    assert list(launch.ROOT.glob(".venv*")) == [launch.ENVIRONMENT]


def test_an_environment_of_an_earlier_release_is_replaced(launch):
    old = make_environment(launch, "installed", "Lib/site-packages/_wizard_shark.pth", "Lib/old")
    launch.set_up()
    assert launch.installs == 1 and not any(file.exists() for file in old)


@pytest.mark.parametrize("packages", ["Lib/site-packages", "lib/python3.11/site-packages"])
def test_the_readers_own_environment_loses_only_our_pth(packages, launch, monkeypatch):
    ours, theirs = make_environment(launch, f"{packages}/_wizard_shark.pth", f"{packages}/a.pth")
    launch.set_up()
    monkeypatch.setattr(sys, "version", "another")
    launch.set_up()
    assert theirs.exists() and not ours.exists()


def test_the_environment_that_we_run_in_is_kept(launch, monkeypatch):
    (stamp,) = make_environment(launch, "installed")
    monkeypatch.setattr(sys, "prefix", str(launch.ENVIRONMENT))
    launch.set_up()
    assert stamp.exists() and launch.installs == 1


@pytest.mark.parametrize("name", ["notes.txt", "installed"])
def test_a_folder_that_is_no_environment_is_left_alone(name, launch):
    launch.ENVIRONMENT.mkdir()
    (launch.ENVIRONMENT / name).touch()
    with pytest.raises(SystemExit, match="not a working environment. Rename it"):
        launch.set_up()
    assert os.listdir(launch.ENVIRONMENT) == [name]


def test_an_interrupted_set_up_is_finished_by_the_next(launch, monkeypatch):
    def interrupted(*_, **__):
        (launch.ENVIRONMENT / "half").touch()
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="Run this again"):
        patch.setattr(launch.venv, "create", interrupted)
        launch.main([])
    launch.set_up()
    assert launch.installs == 1 and not (launch.ENVIRONMENT / "half").exists()


def test_an_environment_in_use_stays_whole(launch, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    (stamp,) = make_environment(launch, "installed")
    monkeypatch.setattr(launch.Path, "rename", refuse)
    with pytest.raises(SystemExit, match="(?s)Access is denied.*Close JupyterLab"):
        launch.main([])
    assert stamp.exists() and launch.PYTHON.exists()


def test_a_failure_shows_pips_reason_and_is_tried_again(launch, capfd):
    launch.pip_error = b"ERROR: No matching distribution\n"
    with pytest.raises(SystemExit, match="failed.*pip.log"):
        launch.set_up()
    assert "No matching distribution" in capfd.readouterr().err
    assert launch.LOG.read_bytes() == b"Collecting numpy\n" + launch.pip_error
    launch.pip_error = b""
    launch.set_up()
    assert launch.installs == 2


def test_an_old_python_gets_its_message():
    old = "import runpy, sys; sys.version_info = (3, 6, 8); runpy.run_path('run.py')"
    done = subprocess.run([sys.executable, "-c", old], cwd=ROOT, capture_output=True)
    assert done.returncode == 1 and b"3.11 or newer, and this is Python 3.6." in done.stderr


def test_run_py_has_only_syntax_and_modules_that_python_2_has():
    nodes = list(ast.walk(ast.parse((ROOT / "run.py").read_text("ascii"))))
    plain = """Module Expr Constant Import alias Assign Name Store Load If Compare Lt Eq Tuple
        Attribute Call keyword Starred"""
    assert {type(node).__name__ for node in nodes} <= set(plain.split())
    assert {node.name for node in nodes if isinstance(node, ast.alias)} <= {"os", "runpy", "sys"}
