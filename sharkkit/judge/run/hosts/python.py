"""Run a Python script as a judge does, or a pickled function. A script gets no installed packages.

python.py FILE once [WORD...]  once, on standard input, with these arguments
python.py FILE serve           once for each byte of standard input: see worker.py
python.py FILE busy            keep writing "Timeout", and then its stacks, to .stacks
"""

import atexit
import builtins
import faulthandler
import gc
import os
import site
import sys
from functools import cache
from types import CodeType


def run(path: str, *arguments: str) -> int:
    """Run it in a new __main__, and give its exit status."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = path
    sys.argv = [path, *arguments]
    try:
        if path.endswith(".py"):
            exec(compiled(path), vars(module))
        else:
            call_function(path)
    except SystemExit as end:
        if end.code is None or isinstance(end.code, int):
            return end.code or 0
        print(end.code, file=sys.stderr)
        return 1
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        return 1
    return 0


@cache
def compiled(script: str) -> CodeType:
    with open(script, "rb") as file:
        return compile(file.read(), script, "exec")


def call_function(path: str) -> None:
    """Its arguments come as JSON, and only what it returns is printed on standard output."""
    import contextlib
    import json
    import pickle

    with open(path, "rb") as file:
        sys.path[:], any_text = pickle.load(file)
        function = pickle.load(file)
    with contextlib.redirect_stdout(sys.stderr):
        answer = plain(function(*json.load(sys.stdin)))
    if isinstance(answer, tuple | list) and (len(answer) > 1 or any_text):
        for line in answer:
            print(*line if isinstance(line, tuple | list) else [line])
    else:
        print(answer)


def plain(value: object) -> object:
    if isinstance(value, tuple | list) and type(value) in (tuple, list):
        return type(value)(map(plain, value))
    return value.tolist() if hasattr(value, "tolist") else value  # NumPy's


def serve(path: str) -> None:
    requests, replies = os.dup(0), os.dup(2)
    names, recursion_limit = dict(vars(builtins)), sys.getrecursionlimit()
    while os.read(requests, 1):
        gc.freeze()  # so that what earlier runs imported is not searched again
        for number, name in enumerate(["stdin", "stdout", "stderr"]):
            mode = "r" if name == "stdin" else "w"
            opened = os.open(f".{name}", os.O_RDWR | getattr(os, "O_BINARY", 0))
            if opened != number:  # they are the same if the last run closed this stream
                os.dup2(opened, number)
                os.close(opened)
            stream = open(number, mode, encoding="utf-8", closefd=False)  # noqa: SIM115
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)
        status = run(path)
        if threading := sys.modules.get("threading"):
            for thread in threading.enumerate():
                if thread is not threading.current_thread() and not thread.daemon:
                    thread.join()
        atexit._run_exitfuncs()
        vars(builtins).update(names)
        sys.setrecursionlimit(recursion_limit)
        for output in sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__:
            if output and not output.closed:
                output.flush()
        vars(sys.modules["__main__"]).clear()
        sys.stdin = sys.stdout = sys.stderr = None
        gc.collect()  # the files that it left open close now, not during the next run
        os.write(replies, b"\1" if status else b"\0")


if __name__ == "__main__":
    site.setquit()  # exit() and quit()
    _, path, mode, *words = sys.argv
    if mode == "serve":
        serve(path)
    elif mode == "busy":
        faulthandler.dump_traceback_later(0.002, repeat=True, file=os.open(".stacks", os.O_WRONLY))
        run(path)
    else:
        sys.exit(run(path, *words))
