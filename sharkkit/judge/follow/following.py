"""From a recording and the right states to the report."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic

import numpy as np

from shark.grid import Grid, cells
from sharkkit.judge.follow import words
from sharkkit.judge.follow.courses import Course
from sharkkit.judge.follow.faults import Fault, earliest, fault_of
from sharkkit.judge.follow.first_wrong import FirstWrong, Frame, Trial
from sharkkit.judge.follow.guide import Guide, Stage
from sharkkit.judge.follow.holders import Film
from sharkkit.judge.follow.main_loop import courses, main_course
from sharkkit.judge.follow.other_parts import side_course
from sharkkit.judge.follow.suspects import Suspect, makers, quoted, ran, suspects, used_by
from sharkkit.judge.follow.trails import trail
from sharkkit.judge.record import Outline, Place, Recording, Variable
from sharkkit.translation import tr, tr_later

ENDING = tr_later("So the fault is in something else that goes into the answer.")


@dataclass(frozen=True)
class Following(Generic[Trial]):
    trial: Trial
    guide: Guide
    parts: Sequence[Sequence[Stage]]  # the main grid's stages, and then each other part's
    outer: int  # how many loops deep the main loop may begin
    expected: Sequence[float]  # the answer's numbers
    got: Sequence[float]
    recording: Recording
    outline: Outline  # empty for printed grids

    def report(self) -> FirstWrong[Trial] | None:
        guide, stages, (moments, end, _, ended_at) = self.guide, self.parts[0], self.recording
        film = Film(moments, guide.path(len(stages[0].value)), guide.wraps)
        found = list(courses(film, stages, self.outer, guide.depth, end != "exit"))
        if not found and end != "exit" and moments and ended_at:
            code = self._suspects(film, ended_at[-1:], ended_at[:-1], len(moments) - 1)
            return self._told([tr(words.UNSTARTED[end])], code, ended_at[-1:], ended_at[0].file)
        is_summed = stages[-1].value.sum() in self.expected and guide.depth == 1
        main = main_course(found, self.got if is_summed else (), guide.depth > 1)
        if main is None:
            return None
        sides = list(self._sides(main))
        fault = earliest(fault_of(main), [fault_of(side) for side in sides])
        if fault.kind == "answer" and end != "exit":
            fault = fault._replace(kind="halts")
        return self._of_fault(fault, main, sides)

    def _sides(self, main: Course) -> Iterator[Course]:
        named = used_by(self.outline, main.loop, main.film.moments[main.times[0]].variables)
        is_late = main.due(main.turns) is not main.stages[-1]  # and so the other parts may be too
        for stages in [] if is_late else self.parts[1:]:
            ends_as = (
                got
                for due, got in zip(self.expected, self.got)
                if np.array_equal(due, stages[-1].value)
            )
            if len(stages) > 1 and (side := side_course(main, stages, named, next(ends_as, None))):
                yield side

    def _of_fault(self, fault: Fault, main: Course, sides: Sequence[Course]) -> FirstWrong[Trial]:
        moments, end, _, ended_at = self.recording
        places, stack = list(ran(moments, fault.since, fault.until)), moments[fault.until].stack
        changer = replace(fault.course, holder=(fault.shown or fault.right).holder)
        lines = [moments[time].stack[-1] for time in changer.changing(fault.since, fault.until)]
        if fault.kind == "halts":
            places, stack, lines = [*ended_at[-1:], *places], ended_at, list(ended_at[-1:])
        is_answer = fault.kind == "answer"
        if fault.kind in ("stops", "overruns") or (self.guide.depth > 1 and not is_answer):
            places.append(main.loop)  # it decides when a turn happens, and perhaps where
        elif is_answer and not self.guide.endings:
            places.append(main.loop)  # it may keep a score that was not followed
        callers = stack[len(moments[main.times[0]].stack) - 1 : -1]
        set_up = main.over if is_answer else main.times[0]
        followed = [each.holder.variables[0] for each in (main, *sides)]
        code = self._suspects(main.film, places, callers, set_up, followed)

        pairs = zip(self.guide.endings, self.expected, self.got)
        ending = next((told for told, due, got in pairs if due != got), ENDING)
        said = list(words.sentences(fault, self.guide, end, tr(ending)))
        drawn = fault.course if fault.stages[0].value.ndim == 2 else main
        state, frames = fault.stages[-1 if fault.shown else 0].state, list(_frames(drawn, fault))
        at_fault = (at for at, frame in enumerate(frames) if (frame.state or 0) >= state.number)
        return replace(
            self._told(said, code, lines, main.loop.file),
            state=state.number,
            turn=state.move,
            frames=frames,
            opening=next(at_fault, None) if fault.shown else None,
            legend=words.legend(drawn.stages[0]),
            shades=self.guide.shades,
        )

    def _suspects(
        self,
        film: Film,
        places: Sequence[Place],
        callers: Sequence[Place],
        set_up: int,
        states: Sequence[Variable] = (),
    ) -> list[Suspect]:
        """With the code, up to the time `set_up`, that filled the tables which these use."""
        variables = [each for each in film.moments[set_up].variables if each not in states]
        tables = {each for place in places for each in used_by(self.outline, place, variables)}
        places = [*places, *makers(film, tables, set_up)]
        return suspects(self.outline, places, callers) if self.outline.sources else []

    def _told(
        self, said: list[str], code: list[Suspect], lines: Sequence[Place], file: str
    ) -> FirstWrong[Trial]:
        """Bare numbers are only those of one file, since each cell of a notebook has a line 1."""
        return FirstWrong(
            trial=self.trial,
            words="\n".join(filter(None, [*said, *quoted(self.outline, code)])),
            lines=sorted({at.first for at in lines if at.file == file and at.first}),
            suspects=sorted((each.first, each.last) for each in code if each.file == file),
        )


def _frames(course: Course, fault: Fault) -> Iterator[Frame]:
    """The phases that were seen to be right, the fault, and the end of its turn."""
    own = fault if fault.course is course else fault_of(course)
    last_turn = fault.stages[-1].state.move if fault.shown else course.right_turns
    values: dict[int, Grid] = {}
    for turn in range(min(course.passes, last_turn) + 1):
        sights = trail(course, turn).right if 0 < turn <= course.right_turns + 1 else []
        values |= {each.stage: each.value for each in sights if each.stage <= own.right.stage}
        if (value := course.value(turn)) is not None:
            values[course.ends[turn]] = value
    if own.shown and own.stages[-1].state.move <= last_turn:
        values[own.shown.stage] = own.shown.value
    for at, value in sorted(values.items()):
        stage = course.stages[at]
        if course.ends_a_phase(at):
            title = tr("After {stage}", stage=stage.name) if at else tr("At the start")
            wrong = cells(stage.wrong(value))
            yield Frame(title, stage.value, words.as_shown(stage, value), wrong, stage.state.number)
