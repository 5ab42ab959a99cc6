"""A spell's cases as NAME.in and NAME.out files: writing them, and reading a reader's own."""

import os
from collections.abc import Sequence
from pathlib import Path

from sharkkit.commands.problems import problem_of
from sharkkit.core.files import writing
from sharkkit.core.limits import InputError, Limit
from sharkkit.core.reading import FileName, file_text
from sharkkit.core.translation import tr
from sharkkit.judge.answers import as_json, as_output
from sharkkit.judge.pairs import pairs_in
from sharkkit.judge.problem import Case, Problem
from sharkkit.judge.variants import changes_answer

COUNT = Limit("`count`", 2, 99)


def write_cases(
    spell: str,
    folder: FileName,
    *,
    rules: object = None,
    directions: str | None = None,
    count: int = 20,
) -> None:
    """Write 01.in, 01.out and so on, from small to large. No different file is ever replaced."""
    folder, count = folder_named(folder), COUNT.check(count, "write_cases")
    problem = problem_of(spell, directions, rules)
    cases, texts = _chosen(problem, count), {}
    for number, case in enumerate(cases, 1):
        texts[folder / f"{number:02}.in"] = problem.write(*case)
        texts[folder / f"{number:02}.out"] = as_output(problem.solve(*case))
    for path, text in texts.items():
        if path.exists() and file_text(path).split() != text.split():
            raise InputError(
                tr(
                    "{path} holds something else, so nothing was written."
                    " Choose another folder, or delete the old files.",
                    path=path,
                )
            )
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for path, text in texts.items():
            path.write_bytes(text.encode())
    print(
        tr(
            "Wrote {count} cases in {folder}: 01.in and 01.out to {count:02}.out.",
            count=len(cases),
            folder=folder,
        )
    )
    if problem.standard:
        changed = sum(changes_answer(problem, case) for case in cases)
        print(tr("The changed rules change the answer in {count} of them.", count=changed))


def read_cases(problem: Problem, folder: Path) -> list[Case]:
    """The reader's own pairs. A pair that is illegal or wrong would blame a right program."""
    cases = []
    for pair in pairs_in(folder):
        assert pair.file
        try:
            case = problem.read(pair.input)
            problem.require_legal(case)
        except InputError as error:
            raise InputError(f"{pair.file}: {error}") from None
        answer = problem.solve(*case)
        if pair.output.split() not in [as_output(a).split() for a in problem.accepted(answer)]:
            raise InputError(
                tr(
                    "{file} says {written!r:.40}, but the answer is {answer}."
                    " For cases of other rules, check against `custom`.",
                    file=pair.file.with_suffix(".out"),
                    written=pair.output.strip(),
                    answer=as_json(answer),
                )
            )
        cases.append(case)
    return cases


def folder_named(name: object) -> Path:
    if not isinstance(name, str | os.PathLike):
        raise InputError(
            tr("expected the name of a folder of NAME.in files, not {name!r:.40}", name=name)
        )
    return Path(name)


def _chosen(problem: Problem, count: int) -> list[Case]:
    """Small cases, first those that the changed rules decide, and then the largest case."""
    # A file holds one answer, so a case that has two is left out.
    small, large = (
        [case for case in cases if len(problem.accepted(problem.solve(*case))) == 1]
        for cases in (problem.small_cases(), problem.large_cases())
    )
    room = count - len(large[-1:])
    picked = _spread([case for case in small if changes_answer(problem, case)], room)
    picked += _spread([case for case in small if case not in picked], room - len(picked))
    return [*sorted(picked, key=small.index), *large[-1:]]


def _spread(cases: Sequence[Case], count: int) -> list[Case]:
    count = min(count, len(cases))
    return [cases[index * len(cases) // count] for index in range(count)]
