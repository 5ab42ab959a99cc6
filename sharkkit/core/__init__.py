"""A problem, its input, a run, and the messages about them. Other packages import from here."""

from sharkkit.core.answers import Answer, as_numbers, as_output
from sharkkit.core.columns import excerpt, padded, printable, side_by_side, widest, width_of
from sharkkit.core.files import FileName, file_text, path_named, writing
from sharkkit.core.guards import Check, replaced_in, takes
from sharkkit.core.inputs import Case, Input, Work, as_lists
from sharkkit.core.limits import (
    FLAG,
    MOST,
    InputError,
    Limit,
    OutOfRange,
    all_fit,
    bounds,
    cell_on,
    cells_on,
    length,
    pair,
    row_of,
    seeded,
    square,
    table,
)
from sharkkit.core.parts import Int, Part, Row, Rows, Table
from sharkkit.core.problem import USUAL_SECONDS, FaultyProblem, Problem, blaming, is_seconds
from sharkkit.core.runs import Phase, Run, edited_error, require_run, state_number
from sharkkit.core.states import State, World, is_grid, parts_of
from sharkkit.core.waiting import counter, progress
from sharkkit.translation import tr, tr_later, tr_n
