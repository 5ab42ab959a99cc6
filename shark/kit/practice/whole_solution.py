"""A spell's last exercise: the whole solution, checked and shrunk on the judge's cases."""

from collections.abc import Iterable

from shark.display.picture import Picture
from shark.kit.judge.problem import Case, Problem
from shark.kit.judge.shrinking import shrink
from shark.kit.practice.attempts import Function
from shark.kit.practice.exercise import SMALLEST, Exercise, Failure
from shark.kit.views import board_of


class WholeSolution(Exercise):
    def __init__(self, right: Function, spell: str, problem: Problem) -> None:
        super().__init__(
            right=right, calls=problem.small_cases(), wants="one whole number", form=lambda *_: int
        )
        self._spell, self._problem = spell, problem

    def _shrink(self, function: Function, failure: Failure) -> Failure:
        def first_failing(cases: Iterable[Case]) -> Case | None:
            nonlocal failure
            if not failure.complaint and (smaller := self._first_failure(function, cases)):
                failure = smaller
                return smaller.arguments
            return None

        shrink(self._problem, failure.arguments, first_failing)
        return failure

    def _illustrate(self, arguments: Case, right: int, got: int) -> list[str | Picture]:
        run = self._problem.run(*arguments)
        start, end = board_of(run[0]), board_of(run[-1])
        start.title, end.title = "The start", f"The end: answer {right}"
        more = (
            "To see every state, and the mistake's name if it is a known one, run:\n"
            f'from shark import check\ncheck("{self._spell}", solve)'
        )
        return [Picture(start, end, title=SMALLEST), more]
