"""Install the committed course in each documented way, and use it away from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

ROOT = Path(__file__).resolve().parents[1]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
BASE_PYTHON = sys._base_executable

IN_A_KERNEL = """
import nbformat, sys
from nbclient import NotebookClient
notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(sys.argv[1])])
print(NotebookClient(notebook).execute().cells[0].outputs[0].text)
"""
IN_THE_TERMINAL = """
import asyncio, json, sys
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

async def main(address, token, command, wanted):
    url = f"http://{address}/api/terminals?token={token}"
    name = json.loads((await AsyncHTTPClient().fetch(url, method="POST", body="")).body)["name"]
    terminal = await websocket_connect(f"ws://{address}/terminals/websocket/{name}?token={token}")
    await terminal.write_message(json.dumps(["stdin", command + "\\r"]))
    screen = ""
    while wanted not in screen:
        screen += str(json.loads(await terminal.read_message())[1])
        print(ascii(screen[-200:]))

asyncio.run(asyncio.wait_for(main(*sys.argv[1:]), 90))
"""


@pytest.fixture(autouse=True)
def nothing_of_this_checkout(monkeypatch):
    for name in "PYTHONPATH", "SHARK_NEWEST":
        monkeypatch.delenv(name, raising=False)
    folders = [folder for folder in os.get_exec_path() if not Path(folder).is_relative_to(ROOT)]
    monkeypatch.setenv("PATH", os.pathsep.join(folders))


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout


def clone(folder):
    run("git", "clone", ROOT, folder, cwd=ROOT)
    return Path(os.fsdecode(folder))


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_install_gives_the_whole_course(way, tmp_path):
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    python, shark = (tmp_path / "env" / SCRIPTS / name for name in ("python", "shark"))
    what = f"git+{ROOT.as_uri()}"
    if way == "wheel":
        run(python, "-m", "pip", "wheel", "--no-deps", "-w", "dist", ROOT, cwd=tmp_path)
        (what,) = tmp_path.glob("dist/wizard_shark-*.whl")
    run(python, "-m", "pip", "install", what, cwd=tmp_path)
    assert run(python, "-m", "jupyterlab", "--version", cwd=tmp_path).startswith("4.")

    folder = tmp_path / "마법사 상어"
    run(shark, "lab", folder, "--copy-only", cwd=tmp_path)
    for edition in "notebooks/*.ipynb", "notebooks/ko/*.ipynb":
        assert len(list(folder.glob(edition))) == len(list(ROOT.glob(edition))) > 0
    assert run(shark, "solve", "tornado", "data/tornado/small-run.in", cwd=folder) == "186\n"
    run(shark, "export", cwd=tmp_path)
    assert (tmp_path / "site/index.html").exists()

    run(python, "-m", "pip", "install", "nbval", cwd=tmp_path)
    options = "--nbval", "--nbval-current-env", "--nbval-sanitize-with", ROOT / "tests/nbval.cfg"
    # Between them these need the data, the programs, the checker, the catalogue and the font.
    lessons = "notebooks/00_start_here.ipynb", "notebooks/ko/15_mock_exam.ipynb"
    assert " passed" in run(python, "-m", "pytest", *options, *lessons, cwd=folder)


def test_run_py_in_a_korean_folder(tmp_path, monkeypatch):
    """A kernel and JupyterLab's terminal both follow an edit in the clone."""
    course = clone(tmp_path / "홍길동 상어")
    run(BASE_PYTHON, "run.py", "--help", cwd=course)
    python = course / ".venv" / SCRIPTS / "python"
    with open(course / "shark/rain/problem.py", "a") as file:
        file.write("PROBLEM = replace(PROBLEM, answer=lambda world: 7 * 1001)\n")
    code = "from shark import rain; print(rain.solve([[0, 0], [0, 0]], []))"
    assert "7007" in run(python, "-c", IN_A_KERNEL, code, cwd=tmp_path)

    settings = {"open_browser": False, "news_url": None, "extension_manager": "readonly"}
    (tmp_path / "jupyter_server_config.json").write_text(json.dumps({"LabApp": settings}))
    for name in "CONFIG", "DATA", "RUNTIME":
        monkeypatch.setenv(f"JUPYTER_{name}_DIR", str(tmp_path))
    with psutil.Popen([BASE_PYTHON, "run.py"], cwd=course, stderr=subprocess.PIPE) as lab:
        try:
            links = (re.search(rb"//(127.0.0.1:\d+)/\S+token=(\w+)", line) for line in lab.stderr)
            address, token = map(bytes.decode, next(filter(None, links)).groups())
            while not any(child.net_connections() for child in lab.children(recursive=True)):
                assert lab.poll() is None  # it speaks before it listens
            command = "shark solve rain data/rain/tour.in"
            run(python, "-c", IN_THE_TERMINAL, address, token, command, "7007", cwd=tmp_path)
        finally:
            for child in lab.children(recursive=True):
                child.kill()


if sys.platform == "linux":  # its nearest thing to Korean Windows

    def test_pip_in_a_korean_folder_and_locale(tmp_path, monkeypatch):
        run("localedef", "-i", "ko_KR", "-f", "EUC-KR", tmp_path / "ko_KR.EUC-KR", cwd=tmp_path)
        monkeypatch.setenv("LOCPATH", str(tmp_path))
        monkeypatch.setenv("LC_ALL", "ko_KR.EUC-KR")
        monkeypatch.setenv("PYTHONUTF8", "0")
        home = tmp_path / os.fsdecode("홍길동".encode("euc-kr"))
        course, python = clone(home / "course"), tmp_path / "env/bin/python"
        monkeypatch.setenv("TMPDIR", str(home))
        run(BASE_PYTHON, "-m", "venv", "env", cwd=tmp_path)
        run(python, "-m", "pip", "install", "-r", "requirements.txt", cwd=course)
        encoding = run(python, "-c", "import locale; print(locale.getencoding())", cwd=home)
        assert encoding == "EUC-KR\n"
        assert not list(tmp_path.glob("env/lib/*/site-packages/*shark*.pth"))

        programs = [f"notebooks/solutions/{name}" for name in ("rain.py", "Rain.java", "rain.cpp")]
        run(python.with_name("shark"), "check", "rain", *programs, cwd=course)
        lesson = "notebooks/05_rain_turn.ipynb"
        assert " passed" in run(python.with_name("pytest"), "--nbval", lesson, cwd=course)

        shutil.move(course, home / "moved")
        moved = subprocess.run([python, "-c", "import shark"], cwd=home, capture_output=True)
        assert b"is no longer there" in moved.stderr
