"""A spell's last exercise: the whole solution, checked and shrunk on the judge's cases."""

from collections.abc import Iterable
from typing import Any

from shark.display.picture import Picture
from shark.kit.judge.problem import Case, Problem
from shark.kit.judge.shrinking import shrink
from shark.kit.practice.exercise import SMALLEST, Exercise, Function


class WholeSolution(Exercise):
    def __init__(self, spell: str, problem: Problem) -> None:
        super().__init__(
            "solve", problem.solve, problem.small_cases, "one whole number", lambda *_: int
        )
        self._spell, self._problem = spell, problem

    def _smaller(self, function: Function, arguments: Case) -> Case:
        def first_wrong(cases: Iterable[Case]) -> Case | None:
            return next((case for case in cases if self._is_wrong(function, case)), None)

        return shrink(self._problem, arguments, first_wrong)

    def _explain(self, function: Function, arguments: tuple[Any, ...]) -> list[str | Picture]:
        got, right = self._results(function, arguments)
        run = self._problem.run(*arguments)
        start, end = (run.draw(state, state.cell) for state in (run[0], run[-1]))
        start.title, end.title = (
            f"From this start, yours gives {got}",
            f"The right run ends on {right}",
        )
        more = (
            "To see every state, and the mistake's name if it is a known one, run:\n"
            f'from shark import check\ncheck("{self._spell}", solve)'
        )
        return [self._both(got, right, arguments), Picture(start, end, title=SMALLEST), more]
