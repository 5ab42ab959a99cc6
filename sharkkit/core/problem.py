"""A problem, as one declaration. docs/own-problems.md explains it to those who write one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, is_dataclass, make_dataclass
from random import Random
from traceback import extract_tb
from typing import Any

from sharkkit.core.answers import Answer
from sharkkit.core.files import FileName, file_text, path_named
from sharkkit.core.guards import takes
from sharkkit.core.inputs import Case, Input
from sharkkit.core.limits import InputError
from sharkkit.core.runs import Phase, Run, Simulation
from sharkkit.core.states import World
from sharkkit.translation import tr, tr_later

USUAL_SECONDS = {"cpp": 1.0, "java": 3.0, "python": 5.0}
MOST_STATES = 1_000_000  # of a reader's own problem, whose loop may be endless


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Problem(Simulation[World]):
    """A problem that can be played, and by which programs can be judged.

    name         What reports call it.
    input        An Input: its lines, with their limits.
    phases       A generator that takes a case's parts, and then the rules if there are any. It
                 yields (turn, phase, world): first turn 0 for the start, then after each phase.
    answer       Given the last world: a number, or the output's lines, as in [score, (r, c)].
    random_case  Given a random.Random, it returns a case. Most of them should be small.
    promises     {a sentence: a test of a case's parts}, for what the limits cannot say.
    always       {a sentence: a test of a world}, for what a legal input keeps true to its end.
    rules        The functions that may be replaced by their names, as in problem.Rules(swim=mine).
    draw         Given a world, it returns what `show` takes. By default the world's first grid.
    time_limit   Seconds, for all languages or as {"cpp": 1, "java": 3, "python": 5}.
    """

    random_case: Callable[[Random], Sequence[object]]
    promises: Mapping[str, Callable[..., object]] = field(default_factory=dict)
    always: Mapping[str, Callable[[World], object]] = field(default_factory=dict)
    time_limit: float | Mapping[str, float] = field(default_factory=USUAL_SECONDS.copy)
    run_type: type[Run[World]] | None = None  # a spell has its own, and needs no watching
    variant: object = None  # changed rules, which stand in for the true ones

    def __post_init__(self) -> None:
        if not isinstance(self.input, Input):
            raise InputError("give the input as Input(...), with one argument for each part")
        if self.rules is not None and not is_dataclass(self.rules):
            object.__setattr__(self, "rules", _rule_book(self.rules))
        parts = self.input.names
        _require_function(self.phases, "phases", *parts, *(["rules"] if self.rules else []))
        _require_function(self.answer, "answer", "world")
        _require_function(self.random_case, "random_case", "random")
        if self.draw:
            _require_function(self.draw, "draw", "world")
        for name, parameters in ("promises", parts), ("always", ["world"]):
            if not isinstance(tests := getattr(self, name), Mapping):
                raise InputError("give {name} as a dict of functions by sentence", name=name)
            for sentence, test in tests.items():
                _require_function(test, f"{name}[{sentence!r}]", *parameters)
        seconds = self.time_limits
        if set(seconds) != set(USUAL_SECONDS) or not all(map(is_seconds, seconds.values())):
            fault = tr_later("time_limit must be seconds above 0, or a dict such as {example}")
            raise InputError(fault, example=USUAL_SECONDS)

    def __repr__(self) -> str:
        return f"<{self.name}({', '.join(self.input.names)})>"

    @property
    def Rules(self) -> Any:
        """As a spell's: Rules(name=replacement)."""
        if self.rules is None:
            raise InputError("{spell} declares no rules that can be replaced", spell=self.name)
        return type(self.rules)

    @property
    def time_limits(self) -> Mapping[str, float]:
        limit = self.time_limit
        return limit if isinstance(limit, Mapping) else dict.fromkeys(USUAL_SECONDS, limit)

    def read(self, text: str) -> Any:
        """The case in a pasted input."""
        return self.input.read(text, wide=True)

    def load(self, path: FileName) -> Any:
        """The case in an input file."""
        if "\n" in str(path):
            raise InputError("load takes the name of a file; for the input itself, call read")
        return self.read(file_text(path_named(path)))

    def write(self, *case: object) -> str:
        """A case as the judge's input."""
        return self.input.write(case)

    def run(self, *case: object, rules: object = None) -> Run[World]:
        """The rules may also follow the case's parts, with no keyword."""
        if len(case) == len(self.input.names) + 1:
            case, rules = case[:-1], case[-1]
        elif rules is None:
            rules = self.variant or self.rules
        return (self.run_type or _WatchedRun)(self, case, rules)

    def solve(self, *case: object) -> Any:
        """The answer."""
        run = self.run(*self.input.named(case).values())
        answer: Answer = run.answer if self.variant else run.true_answer
        return answer

    def solve_text(self, text: str) -> Any:
        """The answer to a pasted input."""
        return self.solve(*self.read(text))

    def require_legal(self, case: Case) -> None:
        """Raises InputError, with the reason, for a case that the judge could not give."""
        broken = tr_later("the problem promises that {sentence}")
        self.input.checked(case)
        for sentence, holds in self.promises.items():
            if not blaming("promises")(holds)(*case):
                raise InputError(broken, sentence=tr(sentence))
        for turn, _, world in self.run(*case).phases() if self.always else []:
            for sentence, holds in self.always.items():
                if not blaming("always")(holds)(world):
                    fault = tr_later("the problem promises that {sentence}, but see turn {turn}")
                    raise InputError(fault, sentence=tr(sentence), turn=turn)


class FaultyProblem(InputError):
    """The declaration's own code failed, so no case may be dropped for it."""


def is_seconds(limit: object) -> bool:
    return isinstance(limit, int | float) and 0 < limit < float("inf")


@contextmanager
def blaming(part: str) -> Iterator[None]:
    """An error in a declaration's own code becomes a sentence, with its line."""
    try:
        yield
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        place = extract_tb(error.__traceback__)[-1]
        fault = tr_later("the problem's {part} raised {error}, on line {line}: {code}")
        told = f"{type(error).__name__}: {error}"
        words = tr(fault, part=part, error=told, line=place.lineno, code=place.line)
        raise FaultyProblem(words) from error


class _WatchedRun(Run[World]):
    """Of a reader's own problem. It stops with a sentence if that gives what a run cannot use."""

    @property
    def answer(self) -> Answer:
        with blaming("answer"):
            return super().answer

    def phases(self) -> Iterator[Phase[World]]:
        last, count = 0, 0
        with blaming("phases"):
            for count, phase in enumerate(super().phases(), 1):
                if not (isinstance(phase, tuple) and len(phase) == 3 and type(phase[0]) is int):
                    fault = tr_later("phases must yield (turn, phase, world), not {given!r:.60}")
                    raise FaultyProblem(fault, given=phase)
                if phase[0] - last not in ((0, 1) if count > 1 else (0,)):
                    raise FaultyProblem(
                        "phases must yield turn 0 first, and then 1, 2, ... in order"
                    )
                if count > MOST_STATES:
                    fault = tr_later("phases yields over {most:,} states. Does its loop end?")
                    raise FaultyProblem(fault, most=MOST_STATES)
                last = phase[0]
                yield phase
        if not count:
            raise FaultyProblem("phases yields nothing. It must yield (turn, phase, world)")


def _rule_book(functions: Any) -> object:
    listed = functions if isinstance(functions, list | tuple) else [None]
    names = [getattr(function, "__name__", "") for function in listed]
    if not all(name.isidentifier() for name in names) or len(set(names)) < len(names):
        raise InputError("give the rules as a list of functions, as in rules=[choose, swim]")
    rules = [(name, object, field(default=function)) for name, function in zip(names, listed)]
    return make_dataclass("Rules", rules, frozen=True)()


def _require_function(function: object, name: str, *parameters: str) -> None:
    if not takes(function, len(parameters)):
        fault = tr_later("{name} must be a function of ({parameters})")
        raise InputError(fault, name=name, parameters=", ".join(parameters))
