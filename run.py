"""Set up the course's own environment in .venv, and then do one thing in it.

    python run.py            open the first lesson in JupyterLab
    python run.py test       run the tests and the notebooks; further words go to pytest
    python run.py refresh    run the notebooks and save their outputs
    python run.py translate  list what needs Korean, and compile the messages
    python run.py benchmark  time everything
    python run.py ...        any `shark` command, such as: check rain my.py

--lang ko or --lang en chooses the language; by default it is the system's.
With SHARK_NEWEST=1 it uses the newest releases that pyproject.toml allows, in .venv-newest.
"""

# Even Python 2.7 must get as far as the message, so the work is in tools/launch.py.
import os
import runpy
import sys

TOO_OLD = """Wizard Shark needs Python 3.11 or newer, and this is Python {0}.{1}.
Get a newer one from python.org, and run this again with it."""

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(TOO_OLD.format(*sys.version_info))

if __name__ == "__main__":
    here = os.path.dirname(os.path.realpath(__file__))
    runpy.run_path(os.path.join(here, "tools", "launch.py"), run_name="__main__")
