"""The known mistakes of every spell, by the ids that `shark check` reports."""

from typing import Any

from shark import SPELLS
from shark.display.note import LessonLink, Note, Unwrapped
from shark.kit.checker import problem_of
from shark.kit.judge.shrinking import smallest_example
from shark.kit.limits import InputError
from shark.kit.views import compare


class mistake:
    """Shows itself with a tiny input and a picture. `run` runs any input with the mistake in it."""

    def __init__(self, id: str) -> None:
        known = {
            m.id: (problem, m) for problem in map(problem_of, SPELLS) for m in problem.mistakes
        }
        if not isinstance(id, str) or id not in known:
            raise InputError(f"no mistake is called {id!r}; choose from {', '.join(known)}")
        self._problem, self._mistake = known[id]
        self.run = self._mistake.variants[0]

    def _note(self) -> Note:
        case = smallest_example(self._problem, *self._mistake.variants)
        picture = compare(self._problem.run(*case), self.run(*case), names=("right", "wrong"))
        shown = Unwrapped(f"\nInput:\n{self._problem.write(*case)}")
        return Note(str(self._mistake), LessonLink(self._mistake.lesson), shown, picture)

    def __repr__(self) -> str:
        return repr(self._note())

    def _ipython_display_(self, **_: Any) -> None:
        from IPython.display import display

        display(self._note())
