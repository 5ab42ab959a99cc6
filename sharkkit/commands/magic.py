"""`%%program NAME`: a notebook cell that holds a pasted program, whatever quotes are in it."""

from IPython.core.getipython import get_ipython

from sharkkit.core import InputError


def program(line: str, cell: str) -> None:
    """Keep the rest of this cell as text, under the name on its first line."""
    name, shell = line.partition("#")[0].strip(), get_ipython()
    if not (shell and name.isidentifier()):
        raise InputError("the cell must start with a line such as: %%program mine")
    shell.user_ns[name] = f"\n{cell}"  # as between triple quotes, so `check` takes it for text


def register() -> None:
    if shell := get_ipython():
        shell.register_magic_function(program, "cell")
