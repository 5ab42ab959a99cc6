"""Put a reader's own pairs to a program, shortest first, so the first failure is the shortest."""

from collections.abc import Sequence
from dataclasses import dataclass

from sharkkit.core.translation import tr, tr_n
from sharkkit.judge.advice import (
    LEFT_OVER_ADVICE,
    bad_index,
    busy_line,
    ending_advice,
    hints,
    luck,
    refuse_file_reading,
)
from sharkkit.judge.checkers import BaseChecker, running
from sharkkit.judge.custom import CUSTOM
from sharkkit.judge.custom.comparing import (
    Comparison,
    differences,
    reported,
    stdin_for,
    string_advice,
    words,
)
from sharkkit.judge.pairs import Pair
from sharkkit.judge.proctor import Proctor
from sharkkit.judge.report import Report
from sharkkit.judge.run.submissions import Solution

TIME_LIMITS = {"cpp": 1, "java": 3, "python": 5}
TIMED_CASES = 2  # the longest get a process each, as do the files
CASES_TOGETHER = 5  # in Samsung's format


@dataclass(frozen=True)
class CustomChecker(BaseChecker):
    pairs: Sequence[Pair]

    @property
    def name(self) -> str:
        return CUSTOM

    def _examine(self, solution: Solution) -> Report:
        with running(solution, TIME_LIMITS, self.time_limit, any_text=True) as (runner, count):
            are_numbered = all(words(pair.output)[:1] == ["#1"] for pair in self.pairs)
            samsung = self.samsung and bool(runner.program.source)
            proctor = Proctor(
                runner=runner,
                samsung=samsung or are_numbered,
                on_run=count,
                tiny_seconds=None,  # for all we know, a short input is a lot of work
                notebook=self.notebook,
            )
            pairs = sorted(self.pairs, key=lambda pair: len(pair.input))
            if samsung and not are_numbered:
                pairs = _in_samsung_format(pairs)
            return self._searched(proctor, pairs).after(runner.program.warnings)

    def _searched(self, proctor: Proctor, pairs: Sequence[Pair]) -> Report:
        for index, pair in enumerate(pairs):
            alone = pair.seed is None or index >= len(self.pairs) - TIMED_CASES
            comparison = _compared(proctor, pair, alone)
            if comparison.verdict == "wrong" and not (alone or comparison.was_cut_short):
                comparison = _compared(proctor, pair, alone=True)
            if comparison.verdict != "pass":
                return self._failed(proctor, comparison)
        lines = [
            tr_n(
                "Right on the only case, within {seconds:g} s.",
                "Right on all {count} cases, within {seconds:g} s.",
                len(pairs),
                seconds=proctor.runner.seconds,
            )
        ]
        if len({tuple(words(pair.output)) for pair in self.pairs}) == 1 < len(self.pairs):
            lines.append(tr("But every case has the same answer, so that proves little."))
        lines += luck(proctor, [pair.input for pair in pairs])
        return Report(proctor.program.name, self.name, "pass", "\n".join(lines))

    def _failed(self, proctor: Proctor, failure: Comparison) -> Report:
        pair = failure.pair
        refuse_file_reading(proctor, lambda: _ignores_input(proctor, failure))
        if pair.file and not pair.input:
            lines = [tr("It fails on {file}, which is empty.", file=pair.file.name)]
        elif pair.file:
            lines = [tr("It fails on {file}.", file=pair.file.name)]
        elif pair.seed:
            lines = [
                tr(
                    "It fails on the input of seed {seed}, the shortest failing one found.",
                    seed=pair.seed,
                )
            ]
        else:
            lines = [tr("It fails on these test cases together, though each is right by itself.")]
            lines.append(tr(LEFT_OVER_ADVICE))
        if failure.verdict == "slow":
            lines.append(
                tr("It did not finish within {seconds:g} s.", seconds=proctor.runner.seconds)
            )
            lines += busy_line(proctor, failure)
        elif failure.was_cut_short:
            lines += ending_advice(proctor, failure)
        else:
            lines += differences(failure, proctor.program)
        lines += string_advice(proctor.program, pair.input, failure.finished)
        if not failure.finished.stopped_for:
            lines += bad_index(proctor, failure)
        return Report(
            proctor.program.name,
            self.name,
            failure.verdict,
            "\n".join([*lines, *hints(proctor)]),
            input=pair.input,
            expected=reported(pair.output) if words(pair.output) else "",
            got=reported(failure.finished.stdout),
            notebook=self.notebook,
        )


def _compared(proctor: Proctor, pair: Pair, alone: bool) -> Comparison:
    finished = proctor.run(pair.input, stdin_for(proctor.program, pair.input), alone)
    return Comparison(input=pair.input, finished=finished, pair=pair)


def _ignores_input(proctor: Proctor, failure: Comparison) -> bool:
    unfed, fed = proctor.run(""), failure.finished
    return (unfed.status, unfed.stdout) == (fed.status, fed.stdout)


def _in_samsung_format(pairs: Sequence[Pair]) -> list[Pair]:
    """Each by itself, and then a few together: does anything linger from one to the next?"""
    singles = [p._replace(input=f"1\n{p.input}", output=f"#1 {p.output}") for p in pairs]
    shorter_half = pairs[: len(pairs) // 2 + 1]
    few = [shorter_half[-1], *shorter_half[: CASES_TOGETHER - 1]]
    inputs = "".join(pair.input for pair in few)
    outputs = "".join(f"#{t} {pair.output.strip()}\n" for t, pair in enumerate(few, 1))
    return [*singles, Pair(f"{len(few)}\n{inputs}", outputs)]
