"""Record a program on an input that it fails, and tell where it first goes wrong."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from shark.grid import Grid, cells
from sharkkit.core import Case, tr, tr_later
from sharkkit.judge.follow import printed
from sharkkit.judge.follow.courses import Course, courses, main_course, partly_read, side_course
from sharkkit.judge.follow.faults import Fault, earliest, fault_of, trail
from sharkkit.judge.follow.first_wrong import FirstWrong, Frame, number, wrong_cells
from sharkkit.judge.follow.guide import Guide, Stage
from sharkkit.judge.follow.readings import Film, Holder
from sharkkit.judge.follow.suspects import makers, quoted, ran, suspects, used_by
from sharkkit.judge.marking import Marking
from sharkkit.judge.outputs import numbers
from sharkkit.judge.record import SECONDS, Outline, Place, outline, record
from sharkkit.judge.run.languages import Program
from sharkkit.judge.trials import EXTRA_OUTPUT, Examiner, Trial

MOST_INPUTS = 3  # each costs a recorded run
MOST_CELLS = 5000  # in all the states together
LEAST_SIZE = 20  # the recorder keeps a list of this many numbers squared
ENDING = tr_later("So the fault is in something else that goes into the answer.")
OTHER_BUILD = tr_later(
    "The crash is that of a recorded copy. After a bad index, your own build may crash elsewhere."
)
PARTLY_READ = tr_later(
    "Your `{name}` gets only {count} of the grid's {total} numbers above 0, and no variable was"
    " seen to hold them all."
)
WHERE = {  # in one phase, and in several
    "wrong": (
        tr_later("{name} goes wrong in {last}."),
        tr_later("{name} goes wrong somewhere from {first} to {last}."),
    ),
    "crash": (
        tr_later("The program crashes before it finishes {last}."),
        tr_later("The program crashes somewhere from {first} to {last}."),
    ),
    "limit": (
        tr_later("The program is stuck in a loop before it finishes {last}."),
        tr_later("The program is stuck in a loop somewhere from {first} to {last}."),
    ),
}
UNSTARTED = {
    "crash": tr_later("The program crashes before any turn is seen to change its grid."),
    "limit": tr_later("The program is stuck in a loop before any turn is seen to change its grid."),
}
AFTERWARDS = {
    "wrong": tr_later("Then it changes in a turn that should leave it as it is."),
    "crash": tr_later("The program crashes after that."),
    "limit": tr_later("The program is stuck in a loop after that."),
    "stops": tr_later("Then its loop ends, and {last} never comes."),
    "overruns": tr_later("Then it changes again. Does your loop stop too late?"),
}


def locate(examiner: Examiner, failure: Trial, guide: Guide) -> FirstWrong[Trial] | None:
    """Where the program first goes wrong, or None if the evidence is unclear."""
    if failure.before or failure.ends_right:
        return None  # the fault lies between the test cases, or in what else is printed
    for trial in islice(_failing(examiner, failure, guide), MOST_INPUTS):
        found = follow(examiner, trial, guide)
        if found or trial.verdict == "slow":
            return found
    return None


def follow(examiner: Examiner, trial: Trial, guide: Guide) -> FirstWrong[Trial] | None:
    """By the program's variables, or else by the grids that it printed."""
    program, states = examiner.program, list(examiner.problem.run(*trial.case))
    parts = list(guide.followed(states))
    start, outer = parts[0][0].value, 1 + examiner.samsung  # a loop may be over the test cases
    stdin = trial.input if program.source else json.dumps(trial.case)
    size = max(LEAST_SIZE, max(start.shape) + 4)
    seconds = SECONDS
    if trial.verdict == "slow":  # it will use all that it gets, and nested turns need more
        seconds = examiner.seconds_for(trial.input) * min(guide.depth, 2)
    copy = record(program, stdin, depth=outer + guide.depth - 1, size=size, seconds=seconds)
    found, end = None, {"slow": "limit", "crash": "crash"}.get(trial.verdict, "exit")
    if copy and copy.end == end and (end != "exit" or copy.stdout == trial.finished.stdout):
        found = _report(Film(copy, outline(program), guide, len(start)), trial, parts, outer)
    if found and found.opening is None and end == "crash" and program.language == "cpp":
        found = replace(found, words=f"{found.words}\n{tr(OTHER_BUILD)}")
    if found and not found.opening and (line := _crash_line(program, trial)):
        return replace(found, lines=line)  # a recording has only the statement around it
    for text in [] if trial.was_cut_short else [trial.finished.stderr, trial.finished.stdout]:
        prints = printed.recording(text, start, states[-1].move, guide.path(len(start)))
        found = found or _report(Film(prints, Outline(), guide, len(start)), trial, parts, 1)
    return found


def _crash_line(program: Program, trial: Trial) -> list[int]:
    """The innermost that a traceback names."""
    lines = program.lines_in(trial.finished.stderr) if trial.crashed else []
    return lines[-1:] if program.language == "python" else lines[:1]


def _failing(examiner: Examiner, failure: Trial, guide: Guide) -> Iterator[Trial]:
    """The guide's inputs first: a grid of zeros hides faults, and makes states look alike."""
    verdict = "wrong" if failure.verdict == EXTRA_OUTPUT else failure.verdict
    assert isinstance(examiner.marking, Marking)
    others = [] if failure.finished.stopped_for else examiner.marking.small_cases()[::3]
    for case in filter(examiner.marking.is_legal, chain(guide.cases(), [failure.case], others)):
        is_brief = verdict != "slow" or examiner.is_tiny(examiner.marking.text(case))
        if is_brief and _can_be_told(examiner, case, guide):
            if (trial := examiner.trial(case)).verdict == verdict:
                trial = examiner.confirmed(trial)
            if trial.verdict == verdict:
                yield trial


def _can_be_told(examiner: Examiner, case: Case, guide: Guide) -> bool:
    run = examiner.problem.run(*case)
    if len(run) * run.n**2 > MOST_CELLS:
        return False
    stages = next(guide.followed(list(run)), [])
    return len(stages) > 1 and stages[0].value.ndim == 2 and stages[0].is_telling


def _report(
    film: Film, trial: Trial, parts: Sequence[Sequence[Stage]], outer: int
) -> FirstWrong[Trial] | None:
    """`parts` has each part's stages. The main loop may begin `outer` loops deep."""
    expected, got = numbers(trial.accepted[0]), numbers(trial.finished.stdout)
    guide, ended_at = film.guide, film.ended_at
    found = list(courses(film, parts[0], outer))
    if not found and film.end != "exit" and film.moments and ended_at:
        lines = list(ended_at[-1:])
        filling = makers(film, used_by(film, lines, film.last), film.last)
        code = suspects(film.outline, [*lines, *filling], ended_at[:-1])
        return _told(film, trial, [tr(UNSTARTED[film.end])], code, lines, ended_at[0].file)
    # In another problem, a right program may well leave some of the input's numbers out.
    is_given = bool(guide.parts) and parts[0][0].value.tolist() in trial.case
    if not found and is_given and (read := partly_read(film, parts[0][0], outer)):
        variable, time, count = read
        lines = list(makers(film, {variable}, time))
        code = suspects(film.outline, [*lines, *makers(film, used_by(film, lines, time), time)], [])
        total = len(cells(parts[0][0].value))
        said = tr(PARTLY_READ, name=variable.name, count=count, total=total)
        return _told(film, trial, [said], code, lines, film.moments[time].stack[-1].file)
    is_summed = parts[0][-1].value.sum() in expected and guide.depth == 1
    main = main_course(found, got if is_summed else ())
    if main is None:
        return None

    file, answer, sides = film.moments[main.time(0)].stack[-1].file, dict(zip(expected, got)), []
    is_late = main.due(main.turns) is not main.stages[-1]  # and so the other parts may be too
    for stages in (stages for stages in parts[1:] if len(stages) > 1 and not is_late):
        if side := side_course(main, stages, answer.get(stages[-1].value.sum())):
            sides.append(side)
    fault = earliest(fault_of(main), [fault_of(side) for side in sides])

    ending = next((told for told, a, b in zip(guide.endings, expected, got) if a != b), ENDING)
    drawn = fault.course if fault.stages[0].value.ndim == 2 else main
    state, frames = fault.stages[-1 if fault.shown else 0].state, _frames(drawn, fault)
    at_fault = (at for at, frame in enumerate(frames) if frame.state >= state.number)
    return replace(
        _told(film, trial, list(_sentences(fault, ending)), *_code(fault, main, sides), file),
        state=state.number,
        turn=state.move,
        frames=frames,
        opening=next(at_fault, None) if fault.shown else None,
        legend=tr(drawn.stages[0].part.words),
        shades=guide.shades,
    )


def _told(
    film: Film, trial: Trial, said: list[str], code: list[Place], lines: Sequence[Place], file: str
) -> FirstWrong[Trial]:
    """Bare numbers are only those of one file, since each cell of a notebook has a line 1."""
    quotes = quoted(tr("Look at this code:"), film.outline, code)
    return FirstWrong(
        trial=trial,
        words="\n".join(filter(None, [*said, *quotes])),
        lines=sorted({at.first for at in lines if at.file == file and at.first}),
        suspects=sorted((at.first, at.last) for at in code if at.file == file),
    )


def _code(fault: Fault, main: Course, sides: list[Course]) -> tuple[list[Place], list[Place]]:
    """The suspects, with what filled the tables that they use; and the report's `lines`."""
    film, is_answer = main.film, fault.kind == "answer"
    start, stack = film.moments[main.times[0]].stack, film.moments[fault.until].stack
    places = list(ran(film.moments, fault.since, fault.until))
    blamed = replace(fault.course, holder=(fault.shown or fault.right).holder)
    lines = [film.moments[time].stack[-1] for time in blamed.changing(fault.since, fault.until)]
    if fault.kind == "halts":
        stack, lines = film.ended_at, list(film.ended_at[-1:])
        places = lines + places
    # The main loop decides when a turn happens and perhaps where, and it may keep a score.
    is_loop_suspect = not film.guide.endings if is_answer else film.guide.depth > 1
    if is_loop_suspect or fault.kind in ("stops", "overruns"):
        places.append(start[-1])
    set_up = main.over if is_answer else main.times[0]
    tables = used_by(film, places, set_up) - {each.holder.variables[0] for each in (main, *sides)}
    places += makers(film, tables, set_up)
    callers = stack[len(start) - 1 : -1]
    return suspects(film.outline, places, callers) if film.outline.sources else [], lines


def _sentences(fault: Fault, ending: str) -> Iterator[str]:
    """`ending` is what to say if only the answer is wrong."""
    course, right, shown, guide = fault.course, fault.right, fault.shown, fault.course.film.guide
    done, first, last = course.stages[right.stage], fault.stages[0], fault.stages[-1]
    if done is course.stages[-1]:
        yield tr("{name} is still right at the end.", name=_name(right.holder))
    elif done.state.move:
        yield tr("{name} is still right after {stage}.", name=_name(right.holder), stage=done.name)
    elif right.holder.name:
        yield tr("{name} is right at the start.", name=_name(right.holder))
    kind = course.film.end if fault.kind == "halts" else fault.kind
    if kind in WHERE and last is not done:
        where = WHERE[kind][first.name != last.name]
        yield tr(where, name=_name((shown or right).holder), first=first.name, last=last.name)
    else:
        yield tr(AFTERWARDS.get(kind, ending), last=last.name)
    if not shown:
        return
    phases = {stage.name: stage.state for stage in fault.stages}
    yield from dict.fromkeys(map(guide.story, phases.values()))
    yield tr(last.part.words)
    if shown.value.ndim < 2:
        values = last.value, shown.value
        due, got = (tuple(each.tolist()) if each.ndim else number(each.item()) for each in values)
        yield tr("It should then be {due}. Yours is {got}.", due=due, got=got)
        yield tr("Cells are (row, column), counted from 0.") if shown.value.ndim else ""
    else:
        has_reasons = len(phases) == 1 and last.part in guide.parts[:1]
        reasons = guide.reasons(last.state) if has_reasons else {}
        yield from wrong_cells(_frame(last, shown.value), right.value, reasons)


def _name(holder: Holder) -> str:
    return tr("Your `{name}`", name=holder.name) if holder.name else tr("The grid that you print")


def _frames(course: Course, fault: Fault) -> list[Frame]:
    """The phases that were seen to be right, the fault, and the end of its turn."""
    own = fault if fault.course is course else fault_of(course)
    last_turn = fault.stages[-1].state.move if fault.shown else course.right_turns
    values: dict[int, Grid] = {}
    for turn in range(min(course.passes, last_turn) + 1):
        sights = trail(course, turn)[0] if 0 < turn <= course.right_turns + 1 else []
        values |= {each.stage: each.value for each in sights if each.stage <= own.right.stage}
        if (value := course.value(turn)) is not None:
            values[course.ends[turn]] = value
    if own.shown and own.stages[-1].state.move <= last_turn:
        values[own.shown.stage] = own.shown.value
    ends = filter(course.ends_a_phase, sorted(values))
    return [_frame(course.stages[at], values[at]) for at in ends]


def _frame(stage: Stage, value: Grid) -> Frame:
    """Flags are shown as 1 and 0, however they are kept."""
    title = tr("After {stage}", stage=stage.name) if stage.state.move else tr("At the start")
    yours = (value != 0).astype(int) if stage.value.dtype == bool else value
    return Frame(title, stage.value, yours, cells(stage.wrong(value)), stage.state.number)
