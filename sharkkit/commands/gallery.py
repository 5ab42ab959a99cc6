"""The known mistakes of every spell, by the ids that `shark check` reports."""

from collections.abc import Sequence
from functools import partial

from shark import SPELLS
from sharkkit.commands.problems import problem_of
from sharkkit.core import InputError, tr
from sharkkit.draw.note import LessonLink, Note, Unwrapped
from sharkkit.draw.views import compare, filmstrip
from sharkkit.judge.marking import Marking
from sharkkit.judge.mistakes import CRASH, Mistake
from sharkkit.judge.shrinking import smallest_example
from sharkkit.spells.markings import marking_of


class mistake:
    """Shows itself with a tiny input and a picture. `run` runs any input with the mistake in it."""

    def __init__(self, id: str, spell: str | None = None) -> None:
        """Where two spells share an id, `spell` chooses. The default is the earlier one."""
        self._marking, self._mistake = _find(id, SPELLS if spell is None else [spell])
        self.run = partial(self._mistake.forms[0].run, self._marking.problem)

    def _note(self) -> Note:
        marking, forms = self._marking.under(None), self._mistake.forms
        case = smallest_example(marking, *forms)
        right = marking.problem.run(*case)
        if forms[0].output(marking.problem, case) == CRASH:
            picture = filmstrip(
                right, [0, -1], title=tr("The right run, where the mistake crashes")
            )
        else:
            picture = compare(right, self.run(*case), names=(tr("right"), tr("wrong")))
        shown = Unwrapped("\n".join(["", tr("Input:"), marking.text(case)]))
        return Note(str(self._mistake), LessonLink(self._mistake.lesson), shown, picture)

    def __repr__(self) -> str:
        return repr(self._note())

    def _ipython_display_(self, **_: object) -> None:
        from IPython.display import display

        display(self._note())


def _find(id: str, spells: Sequence[str]) -> tuple[Marking, Mistake]:
    known = []
    for marking in map(marking_of, map(problem_of, spells)):
        for each in marking.mistakes:
            if each.id == id:
                return marking, each
            known.append(each.id)
    listed = ", ".join(dict.fromkeys(known))  # two spells may share an id
    raise InputError("no mistake is called {id!r}; choose from {known}", id=id, known=listed)
