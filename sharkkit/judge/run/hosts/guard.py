"""Wait for the checker to end, and then kill every process that carries its mark."""

import sys
from contextlib import suppress


def main(variable: str, prefix: str) -> None:
    sys.stdin.read()  # the checker holds the other end, and never writes
    import psutil  # late, so as to take no time from the first run

    for _ in range(3):  # a process may start another just before it is killed
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                if process.environ().get(variable, "").startswith(prefix):
                    process.kill()


if __name__ == "__main__":
    main(*sys.argv[1:])
