"""A spell's last exercise: the whole solution, put to the same judge as `check`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from sharkkit.draw.player import Player
from sharkkit.judge.checker import Checker
from sharkkit.judge.follow.locate import follow
from sharkkit.judge.follow.pictures import player
from sharkkit.judge.marking import Marking
from sharkkit.judge.report import Report
from sharkkit.practice.attempts import Arguments, Function
from sharkkit.practice.exercise import Result, Task, exercise, passed
from sharkkit.practice.whole import Whole
from sharkkit.translation import tr


class WholeSolution(Task):
    def __init__(self, right: Function, marking: Marking) -> None:
        super().__init__(right)
        self.marking = marking

    def parts(self, *inputs: Sequence[Arguments]) -> Callable[..., exercise]:
        """Makes the exercises for its functions. The inputs are as for a Whole."""
        return partial(exercise, whole=Whole(self.right, self.marking.problem.run, *inputs))

    def check(self, function: Function) -> Result:
        """A pass, or the judge's report."""
        if refusal := self._refusal(function, "check"):
            return refusal
        return self._result(self._checker.report(function))

    def watch(self, function: Function) -> Player | Result:
        """The function's own grid beside the right one, on an input that shows its fault if any."""
        if refusal := self._refusal(function, "watch"):
            return refusal
        report, guide = self._checker.report(function), self.marking.guide
        if report.verdict == "pass" and guide:
            with self._checker.examiner(function) as examiner:
                found = follow(examiner, examiner.trial(guide.cases()[0]), guide)
            if found:
                return player(found, remark=tr("The two runs never differ."))
            return Result(
                "pass", tr("✓ {name} is right, but has no grid to follow.", name=self.name)
            )
        found = report.located
        if not (found and found.frames and report.verdict == "wrong"):
            return self._result(report)
        if any(frame.wrong for frame in found.frames):
            return player(found)
        agree = tr("The grids agree, and yet the answer is wrong. Use check to see why.")
        return player(found, remark=agree)

    @property
    def _checker(self) -> Checker:
        """Only the small cases are used, as speed comes in a later lesson."""
        return Checker(replace(self.marking.under(None), large_cases=list))

    def _result(self, report: Report) -> Result:
        if report.verdict == "pass":
            return passed(self.name, len(self.marking.small_cases()))
        summary, *rest = report.note().parts
        if missing := re.search(r"^NameError: name '(\w+)'", report.message, re.MULTILINE):
            rest.append(f"\n{self._on_missing(missing[1])}")
        return Result("fail", f"✗ {summary}", *rest)
