"""A problem's cases, as NAME.in and NAME.out files."""

from collections.abc import Sequence

from sharkkit.commands.problems import problem_of
from sharkkit.core import Case, FileName, InputError, Limit, file_text, path_named, tr, writing
from sharkkit.judge.marking import Marking
from sharkkit.spells.markings import marking_of

COUNT = Limit("`count`", 2, 99)


def write_cases(
    spell: object,
    folder: FileName,
    *,
    rules: object = None,
    directions: str | None = None,
    count: int = 20,
) -> None:
    """Write 01.in, 01.out and so on, from small to large. No different file is ever replaced."""
    folder, count = path_named(folder), COUNT.check(count, "write_cases")
    marking = marking_of(problem_of(spell, directions)).under(rules)
    cases, texts = _chosen(marking, count), {}
    for number, case in enumerate(cases, 1):
        texts[folder / f"{number:02}.in"] = marking.text(case)
        texts[folder / f"{number:02}.out"] = marking.outputs(case)[0]
    for path, text in texts.items():
        if path.exists() and file_text(path).split() != text.split():
            raise InputError(
                "{path} holds something else, so nothing was written. Choose another folder, or"
                " delete the old files.",
                path=path,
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
    if marking.standard:
        changed = sum(marking.changes_answer(case) for case in cases)
        print(tr("The changed rules change the answer in {count} of them.", count=changed))


def _chosen(marking: Marking, count: int) -> list[Case]:
    """Small cases, first those that the changed rules decide, and then the largest case."""
    # A file holds one answer, so a case that has two is left out.
    small, large = (
        [case for case in cases if len(marking.outputs(case)) == 1]
        for cases in (marking.small_cases(), marking.large_cases())
    )
    room = count - len(large[-1:])
    picked = _spread([case for case in small if marking.changes_answer(case)], room)
    picked += _spread([case for case in small if case not in picked], room - len(picked))
    return [*sorted(picked, key=small.index), *large[-1:]]


def _spread(cases: Sequence[Case], count: int) -> list[Case]:
    count = min(count, len(cases))
    return [cases[index * len(cases) // count] for index in range(count)]
