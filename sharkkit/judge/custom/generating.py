"""Pairs from a generator, which prints an input, and a reference, which prints its answer."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sharkkit.core.limits import InputError
from sharkkit.core.translation import tr, tr_later
from sharkkit.judge.advice import ending_advice
from sharkkit.judge.checkers import running
from sharkkit.judge.custom.comparing import (
    STRING_ADVICE,
    Comparison,
    is_echo,
    returned_nothing,
    stdin_for,
    string_advice,
    words,
)
from sharkkit.judge.pairs import Pair, tidied
from sharkkit.judge.proctor import Proctor
from sharkkit.judge.report import excerpt, printable
from sharkkit.judge.run.languages import Unrunnable
from sharkkit.judge.run.processes import Finished
from sharkkit.judge.run.submissions import Solution

SECONDS = 10  # for one run of either, as a reference is often a brute force
MOST_CHARACTERS = 200 * 10**6  # in all the inputs together, and in all the outputs
SEED_ADVICE = tr_later(
    "A program gets the seed as its first argument: sys.argv[1], args[0] or argv[1]."
)


def generated_inputs(generator: Solution, seeds: int) -> dict[str, int]:
    """Each different input, with the first seed that gives it."""
    inputs: dict[str, int] = {}
    with _proctor(generator, SECONDS, tr("the generator cannot run.")) as proctor:
        advice = (
            tr(SEED_ADVICE) if proctor.program.source else tr("A function gets the seed as an int.")
        )
        for seed in range(1, seeds + 1):
            if proctor.program.source:
                proctor.on_run()
                finished = proctor.runner.run_with(str(seed))
            else:
                finished = proctor.run("", json.dumps([seed]), alone=False)
            if trouble := _trouble(proctor, finished):
                complaint = tr("the generator failed on seed {seed}.", seed=seed)
                raise InputError(f"{complaint}\n{trouble}\n{advice}")
            if not words(finished.stdout):
                raise InputError(tr("the generator gave no input for seed {seed}", seed=seed))
            inputs.setdefault(tidied(finished.stdout), seed)
            _limit_size(sum(map(len, inputs)))
    if len(inputs) == 1 < seeds:
        complaint = tr("the generator gives the same input for every seed.")
        raise InputError(f"{complaint}\n{advice}")
    return inputs


def answered(
    reference: Solution, inputs: dict[str, int], known: Sequence[Pair], time_limit: float | None
) -> list[Pair]:
    """The reference must agree with the known pairs: a wrong one would blame right programs."""
    seconds = max(SECONDS, time_limit or 0)
    with _proctor(reference, seconds, tr("the reference cannot run.")) as proctor:

        def answer(text: str, complaint: str, alone: bool = False) -> str:
            finished = proctor.run(text, stdin_for(proctor.program, text), alone)
            if trouble := _trouble(proctor, finished):
                advice = string_advice(proctor.program, text, finished)
                shown = printable(excerpt(text) or "")
                raise InputError("\n".join([complaint, trouble, *advice, tr("Input:"), shown]))
            return tidied(finished.stdout)

        for pair in known:
            complaint = tr("the reference failed on {file}.", file=pair.file)
            output = answer(pair.input, complaint, alone=True)
            if words(output) != words(pair.output):
                raise InputError(
                    tr(
                        "the reference gives {got!r:.40} for {file},"
                        " but its .out file says {due!r:.40}",
                        got=output.strip(),
                        file=pair.file,
                        due=pair.output.strip(),
                    )
                )
        pairs: list[Pair] = []
        for text in sorted(inputs, key=len):
            complaint = tr("the reference failed on the input of seed {seed}.", seed=inputs[text])
            output = answer(text, complaint)
            if not pairs:  # the runner stops sharing a process if that changes the output
                output = answer(text, complaint, alone=True)
            pairs.append(Pair(text, output, seed=inputs[text]))
            _limit_size(sum(len(pair.output) for pair in pairs))
    if not any(words(pair.output) for pair in pairs):
        raise InputError(tr("the reference gave no output for any input"))
    if not known and all(is_echo(pair.input, pair.output) for pair in pairs):
        raise InputError(_echo_complaint(reference))
    return pairs


def _echo_complaint(reference: Solution) -> str:
    lines = [tr("the reference only gives each input back, so a pass would prove nothing.")]
    if callable(reference):
        lines.append(tr(STRING_ADVICE))
    lines.append(tr("If those really are the answers, give a folder of cases too."))
    return "\n".join(lines)


@contextmanager
def _proctor(program: Solution, seconds: float, complaint: str) -> Iterator[Proctor]:
    try:
        with running(program, {}, seconds, any_text=True) as (runner, count):
            yield Proctor(runner=runner, samsung=False, on_run=count, tiny_seconds=None)
    except Unrunnable as reason:
        raise InputError(printable(f"{complaint}\n{reason}")) from None


def _trouble(proctor: Proctor, finished: Finished) -> str:
    """Why a run gave no output that can be used, or "" if it did."""
    if finished.stopped_for == "time":
        return tr("It did not finish within {seconds:g} s.", seconds=proctor.runner.seconds)
    if returned_nothing(proctor.program, finished.stdout):
        return tr("It returned None. Is a return missing?")
    attempt = Comparison(input="", finished=finished, pair=Pair("", ""))
    return printable("\n".join(ending_advice(proctor, attempt)))


def _limit_size(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        limit = MOST_CHARACTERS // 10**6
        raise InputError(
            tr("the generated cases pass the limit of {limit} MB; use fewer seeds", limit=limit)
        )
