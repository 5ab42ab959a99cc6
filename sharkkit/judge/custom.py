"""`shark check custom`: a problem whose answers come from files, or from someone's program."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from sharkkit.core import USUAL_SECONDS, Case, InputError, Limit, excerpt, printable, tr, tr_later
from sharkkit.judge.advice import ending_advice, no_return
from sharkkit.judge.case_files import CaseFile, tidied
from sharkkit.judge.outputs import words
from sharkkit.judge.run.languages import Unrunnable
from sharkkit.judge.run.processes import Finished
from sharkkit.judge.run.runner import Runner
from sharkkit.judge.run.submissions import Solution
from sharkkit.judge.running import running

SECONDS = 10  # for one run of a generator or a reference, which is often a brute force
MOST_CHARACTERS = 200 * 10**6  # in all the inputs together, and in all the outputs
TIMED_CASES = 2
SEEDS, USUAL_SEEDS = Limit(tr_later("the number of seeds"), 1, 10_000), 100
SEED_ADVICE = tr_later(
    "A program gets the seed as its first argument: sys.argv[1], args[0] or argv[1]."
    " A function gets it as an int."
)
STRING_ADVICE = tr_later(
    "A function gets the whole input as one string, and must read the numbers from it itself."
)


@dataclass
class Helper:
    """A generator or a reference. If it fails, the check stops, and no solution is blamed."""

    runner: Runner
    on_run: Callable[[], object]

    def run(self, argument: str | int, alone: bool = False) -> Finished:
        """On an input, or with a seed."""
        self.on_run()
        if not self.runner.program.source:
            argument = json.dumps([argument])
        if isinstance(argument, int):
            return self.runner.run_with(str(argument))
        return self.runner.run_alone(argument) if alone else self.runner.run(argument)

    def output(self, finished: Finished, complaint: str, *advice: str) -> str:
        trouble = list(ending_advice(self.runner.program, finished))
        if finished.stopped_for == "time":
            trouble = [tr("It did not finish within {seconds:g} s.", seconds=self.runner.seconds)]
        elif sentence := no_return(self.runner.program, finished):
            trouble = [sentence]
        if trouble:
            raise InputError(printable("\n".join([complaint, *trouble, *advice])))
        return tidied(finished.stdout)


class Custom:
    """As a Marking, with no declaration. A case is an input's text, in a tuple."""

    name = "custom"
    time_limits: Mapping[str, float] = USUAL_SECONDS

    def __init__(
        self,
        files: Sequence[CaseFile],
        reference: Solution | None,
        generator: Solution | None,
        seeds: int | None,
        time_limit: float | None,
        cleanup: ExitStack,
    ) -> None:
        """The reference is kept ready to run until `cleanup` ends."""
        if not (files or generator) or (generator and not reference):
            raise InputError("custom needs `cases`, or a `reference` with `cases` or `generator`")
        seeds = USUAL_SEEDS if seeds is None else SEEDS.check(seeds, self.name)
        self.reference = None
        if reference:
            self.reference = _helper(reference, time_limit, tr("the reference"), cleanup)
        self.seeds = _generated_inputs(generator, seeds) if generator else {}
        self.files, self.answers = {file.input: file for file in files}, dict[str, str]()
        self.cases: list[Case] = [(text,) for text in sorted(self.files | self.seeds, key=len)]
        self.own_cases = [case for case in self.cases if case[0] in self.files]
        if self.reference:
            self._ask(self.reference)
        for file in files:
            if file.output is None and not reference:
                fault = tr_later(
                    "{file} has no right output. Give a reference, or NAME.out beside NAME.in"
                )
                raise InputError(fault, file=file.name)
            self.answers.setdefault(file.input, file.output or "")

    @property
    def is_numbered(self) -> bool:
        """Are the outputs in Samsung's format already?"""
        return all(words(output)[:1] == ["#1"] for output in self.answers.values())

    def small_cases(self) -> Sequence[Case]:
        return self.cases[:-TIMED_CASES]

    def large_cases(self) -> Sequence[Case]:
        return self.cases[-TIMED_CASES:]

    def text(self, case: Case) -> str:
        return str(case[0])

    def outputs(self, case: Case) -> Sequence[str]:
        return [self.answers[self.text(case)]]

    def confirm(self, *cases: Case) -> None:
        """Ask a fresh process, since a warm one may keep something from the input before."""
        for text in map(self.text, cases):
            if self.reference and text not in self.files:
                self.answers[text] = self._answer(self.reference, text, alone=True)

    def origin(self, text: str) -> str:
        if text in self.files:
            return self.files[text].name
        return tr("the input of seed {seed}", seed=self.seeds[text])

    def _ask(self, reference: Helper) -> None:
        """Refuse a reference that would blame right programs, or pass any."""
        program, texts = reference.runner.program, list(map(self.text, self.cases))
        unfed = reference.run("", alone=True) if program.source else None
        line = program.file_reading_line()
        if unfed and line and _ignores_input(reference, unfed, [texts[0], texts[-1]]):
            fault = tr_later(
                "the reference does not read standard input, because of line {line}:\n    {code}\n"
                "Remove that line, and check again."
            )
            raise InputError(printable(tr(fault, line=line[0], code=line[1])))
        for text in texts:
            self.answers[text] = got = self._answer(reference, text, alone=text in self.files)
            _limit_size(sum(map(len, self.answers.values())))
            due = self.files[text].output if text in self.files else None
            if due is not None and words(got) != words(due):
                fault = tr_later(
                    "the reference gives {got!r:.40} for {file}, but its .out file says {due!r:.40}"
                )
                raise InputError(fault, got=got.strip(), file=self.origin(text), due=due.strip())
        if any(file.output is not None for file in self.files.values()):
            return
        if not any(map(words, self.answers.values())):
            raise InputError("the reference gave no output for any input")
        if unfed and len(texts) > 1 and set(self.answers.values()) == {tidied(unfed.stdout)}:
            raise InputError("the reference prints the same for every input, and even for none")
        if all(is_echo(text, output) for text, output in self.answers.items()):
            told = [
                tr("the reference only gives each input back, so a pass would prove nothing."),
                "" if program.source else tr(STRING_ADVICE),
                tr("If those really are the answers, give a folder of cases too."),
            ]
            raise InputError("\n".join(filter(None, told)))

    def _answer(self, reference: Helper, text: str, alone: bool) -> str:
        finished = reference.run(text, alone)
        complaint = tr("the reference failed on {input}.", input=self.origin(text))
        advice = string_advice(reference.runner, text, finished)
        return reference.output(finished, complaint, *advice, tr("Input:"), excerpt(text) or "")


def _helper(program: Solution, time_limit: float | None, role: str, cleanup: ExitStack) -> Helper:
    started = running(program, {}, max(SECONDS, time_limit or 0), any_text=True, pasted=role)
    try:
        return Helper(*cleanup.enter_context(started))
    except Unrunnable as reason:
        complaint = tr("{role} cannot run.", role=role)
        raise InputError(printable(f"{complaint}\n{reason}")) from None


def _generated_inputs(program: Solution, seeds: int) -> dict[str, int]:
    """Each different input, with the first seed that gives it."""
    inputs: dict[str, int] = {}
    with ExitStack() as cleanup:
        generator = _helper(program, None, tr("the generator"), cleanup)
        for seed in range(1, seeds + 1):
            complaint = tr("the generator failed on seed {seed}.", seed=seed)
            text = generator.output(generator.run(seed), complaint, tr(SEED_ADVICE))
            if not words(text):
                raise InputError("the generator gave no input for seed {seed}", seed=seed)
            inputs.setdefault(text, seed)
            _limit_size(sum(map(len, inputs)))
    if len(inputs) == 1 < seeds:
        complaint = tr("the generator gives the same input for every seed.")
        raise InputError(f"{complaint}\n{tr(SEED_ADVICE)}")
    return inputs


def is_echo(text: str, output: str) -> bool:
    """Spaces aside, as a function that takes the text for a grid gives it back letter by letter."""
    return "".join(words(text)) == "".join(words(output))


def string_advice(runner: Runner, text: str, finished: Finished) -> Iterator[str]:
    """For a function that seems to take its argument for a grid or a list."""
    misuses_it = re.search(r"^(Type|Attribute)Error: .*\bstr\b", finished.stderr, re.MULTILINE)
    if not runner.program.source and (misuses_it or is_echo(text, finished.stdout)):
        yield tr(STRING_ADVICE)


def _ignores_input(reference: Helper, unfed: Finished, texts: Sequence[str]) -> bool:
    """A line that reads a file may be meant for home only, so see what the program does."""
    fed = (reference.run(text, alone=True) for text in texts)
    return all(each.status or (each.stdout == unfed.stdout and not unfed.status) for each in fed)


def _limit_size(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        fault = tr_later("the generated cases pass the limit of {limit} MB; use fewer seeds")
        raise InputError(fault, limit=MOST_CHARACTERS // 10**6)
