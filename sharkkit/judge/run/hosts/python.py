"""Run a Python script as a judge does. A program file gets -S, which hides installed packages.

python.py SCRIPT once [WORD...]  once, on standard input, with these arguments
python.py SCRIPT serve           once for each line of standard input: see worker.py
python.py SCRIPT busy SECONDS    write the number of its busiest line to the file .busy
"""

import atexit
import builtins
import gc
import os
import site
import sys
import time


def run(script: str, *arguments: str) -> int:
    """Run the script in a new __main__, and give its exit status."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = script
    sys.argv = [script, *arguments]
    try:
        with open(script, "rb") as file:
            exec(compile(file.read(), script, "exec"), vars(module))
    except SystemExit as end:
        if end.code is None or isinstance(end.code, int):
            return end.code or 0
        print(end.code, file=sys.stderr)
        return 1
    except BaseException as error:
        its_frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(its_frames), its_frames)
        return 1
    return 0


def wait_for_threads() -> None:
    if threading := sys.modules.get("threading"):
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()


def serve(script: str) -> None:
    requests, replies = os.dup(0), os.dup(1)
    names, recursion_limit = dict(vars(builtins)), sys.getrecursionlimit()
    gc.freeze()
    while os.read(requests, 1):
        for number, name in enumerate(["stdin", "stdout", "stderr"]):
            mode = "r" if name == "stdin" else "w"
            opened = os.open(f".{name}", os.O_RDWR | getattr(os, "O_BINARY", 0))
            if opened != number:  # they are the same if the last run closed this stream
                os.dup2(opened, number)
                os.close(opened)
            stream = open(number, mode, encoding="utf-8", closefd=False)  # noqa: SIM115
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)
        status = run(script)
        wait_for_threads()
        atexit._run_exitfuncs()
        vars(builtins).update(names)
        sys.setrecursionlimit(recursion_limit)
        for output in sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__:
            if output and not output.closed:
                output.flush()
        vars(sys.modules["__main__"]).clear()
        sys.stdin = sys.stdout = sys.stderr = None
        gc.collect()  # the files that it left open close now, not during the next run
        os.write(replies, b"%d\n" % status)


def find_busy_line(script: str, seconds: float) -> None:
    import threading
    from types import FrameType
    from typing import Any

    spent: dict[int, float] = {}
    line, since = 0, time.perf_counter()

    def charge(next_line: int) -> None:
        nonlocal line, since
        spent[line] = spent.get(line, 0) + time.perf_counter() - since
        line, since = next_line, time.perf_counter()

    def trace(frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != script:
            return None
        caller = frame.f_back
        if event == "return" and caller and caller.f_code.co_filename == script:
            frame = caller
        charge(frame.f_lineno)
        return trace

    def report() -> None:
        charge(0)
        busiest = max((total, number) for number, total in spent.copy().items() if number)
        with open(".busy", "w") as file:
            file.write(str(busiest[1]))
        os._exit(0)

    def report_in_time() -> None:
        deadline = time.monotonic() + 3 * seconds
        while not line or (time.process_time() < seconds and time.monotonic() < deadline):
            time.sleep(0.05)
        report()

    threading.Thread(target=report_in_time, daemon=True).start()
    threading.settrace(trace)
    sys.settrace(trace)
    run(script)
    wait_for_threads()
    report()


if __name__ == "__main__":
    host = sys.modules["__main__"]  # kept alive, since the script takes its place
    site.setquit()  # exit() and quit()
    if sys.argv[2] == "once":
        sys.exit(run(sys.argv[1], *sys.argv[3:]))
    elif sys.argv[2] == "serve":
        serve(sys.argv[1])
    else:
        find_busy_line(sys.argv[1], float(sys.argv[3]))
