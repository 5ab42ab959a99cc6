"""Pairs from a generator, which prints an input, and a reference, which prints its answer."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from shark.kit.judge.advice import ending_advice
from shark.kit.judge.checkers import running
from shark.kit.judge.custom.comparing import Comparison, returned_nothing, stdin_for, words
from shark.kit.judge.languages import Unrunnable
from shark.kit.judge.pairs import Pair, tidied
from shark.kit.judge.processes import Finished
from shark.kit.judge.proctor import Proctor
from shark.kit.judge.report import excerpt, printable
from shark.kit.judge.submissions import Solution
from shark.kit.limits import InputError

SECONDS = 10  # for one run of either, as a reference is often a brute force
MOST_CHARACTERS = 200 * 10**6  # in all the inputs together, and in all the outputs
SEED_ADVICE = "A program gets the seed as its first argument: sys.argv[1], args[0] or argv[1]."


def generated_inputs(generator: Solution, seeds: int) -> dict[str, int]:
    """Each different input, with the first seed that gives it."""
    inputs: dict[str, int] = {}
    with _proctor(generator, SECONDS, "the generator cannot run.") as proctor:
        advice = SEED_ADVICE if proctor.program.source else "A function gets the seed as an int."
        for seed in range(1, seeds + 1):
            if proctor.program.source:
                proctor.on_run()
                finished = proctor.runner.run_with(str(seed))
            else:
                finished = proctor.run("", json.dumps([seed]), alone=False)
            if trouble := _trouble(proctor, finished):
                raise InputError(f"the generator failed on seed {seed}.\n{trouble}\n{advice}")
            if not words(finished.stdout):
                raise InputError(f"the generator gave no input for seed {seed}")
            inputs.setdefault(tidied(finished.stdout), seed)
            _limit_size(sum(map(len, inputs)))
    if len(inputs) == 1 < seeds:
        raise InputError(f"the generator gives the same input for every seed.\n{advice}")
    return inputs


def answered(
    reference: Solution, inputs: dict[str, int], known: Sequence[Pair], time_limit: float | None
) -> list[Pair]:
    """The reference must agree with the known pairs: a wrong one would blame right programs."""
    with _proctor(reference, max(SECONDS, time_limit or 0), "the reference cannot run.") as proctor:

        def answer(text: str, complaint: str, alone: bool = False) -> str:
            finished = proctor.run(text, stdin_for(proctor.program, text), alone)
            if trouble := _trouble(proctor, finished):
                shown = printable(excerpt(text) or "")
                raise InputError(f"{complaint}\n{trouble}\nInput:\n{shown}")
            return tidied(finished.stdout)

        for pair in known:
            output = answer(pair.input, f"the reference failed on {pair.file}.", alone=True)
            if words(output) != words(pair.output):
                raise InputError(
                    f"the reference gives {output.strip()!r:.40} for {pair.file},"
                    f" but its .out file says {pair.output.strip()!r:.40}"
                )
        pairs: list[Pair] = []
        for text in sorted(inputs, key=len):
            complaint = f"the reference failed on the input of seed {inputs[text]}."
            output = answer(text, complaint)
            if not pairs:  # the runner stops sharing a process if that changes the output
                output = answer(text, complaint, alone=True)
            pairs.append(Pair(text, output, seed=inputs[text]))
            _limit_size(sum(len(pair.output) for pair in pairs))
    if not any(words(pair.output) for pair in pairs):
        raise InputError("the reference gave no output for any input")
    return pairs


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
        return f"It did not finish within {proctor.runner.seconds:g} s."
    if returned_nothing(proctor.program, finished.stdout):
        return "It returned None. Is a return missing?"
    attempt = Comparison(input="", finished=finished, pair=Pair("", ""))
    return printable("\n".join(ending_advice(proctor, attempt)))


def _limit_size(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        limit = MOST_CHARACTERS // 10**6
        raise InputError(f"the generated cases pass the limit of {limit} MB; use fewer seeds")
