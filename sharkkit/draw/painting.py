"""A board on a matplotlib Axes. Cell (row, col) lies at x = col, y = row."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise

import matplotlib as mpl
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import Collection, LineCollection, PathCollection, PolyCollection
from matplotlib.patheffects import withStroke
from matplotlib.transforms import AffineDeltaTransform

from shark.grid import Cell, Offset
from sharkkit.draw import colours
from sharkkit.draw.board import Board
from sharkkit.draw.style import MARKS, Mark, Marks, outline, polygon, setting, square
from sharkkit.draw.text import CellText
from sharkkit.translation import tr

ROOMY_DROP = {"value": -0.11, "note": 0.15}  # below a cell's middle


def paint(board: Board, ax: Axes) -> None:
    set_up(board, ax)
    draw_shapes(board, ax)
    for cell, kind, words in words_of(board):
        ax.add_artist(cell_text(board, cell, kind, words))
    for line, heading in enumerate(board.headings):
        ax.text(-0.5, 2 * line - 0.6, heading, va="bottom", parse_math=False)


def set_up(board: Board, ax: Axes) -> None:
    """The limits and the row and column numbers. Row 0 is at the top."""
    ax.set_xlim(board.cols.start - 0.5, board.cols.stop - 0.5)
    ax.set_ylim(board.rows.stop - 0.5, board.rows.start - 0.5)
    ax.set(aspect="equal", anchor="N", frame_on=False)
    ax.grid(False)
    ax.xaxis.set_label_coords(0.5, -0.02)
    ax.tick_params(bottom=False, left=False, labeltop=True, labelbottom=False, length=0, pad=3)
    for axis, name, places in (ax.xaxis, "xtick", board.cols), (ax.yaxis, "ytick", board.rows):
        axis.set_tick_params(
            labelsize=setting(f"{name}.labelsize"), labelcolor=setting(f"{name}.labelcolor")
        )
        if board.first is None:
            axis.set_ticks([])
        elif axis is ax.yaxis and board.row_names:
            axis.set_ticks(places, board.row_names)
        else:
            long = places.stop > 100  # then every other number is enough
            places = places[::2] if long and axis is ax.xaxis else places
            axis.set_ticks(places, [str(place + board.first) for place in places])
    if board.is_cropped:
        part = tr("part of a {height}×{width} grid", height=board.n, width=board.width or board.n)
        ax.set_xlabel(part, fontsize=setting("axes.labelsize"))


def draw_shapes(board: Board, ax: Axes) -> Sequence[Artist]:
    """The cells, the grid's edge, the marks and the arrows."""
    cells = [(r, c) for r in board.rows for c in board.cols if board.tiled or board.has((r, c))]
    squares = _marks(ax, Mark("_cells", square(0.5), colours.LINE, 0.6), cells)
    squares.set_facecolor([board.fills.get(cell, colours.PAPER) for cell in cells])
    edge = LineCollection(board.edges(cells), color=mpl.rcParams["axes.edgecolor"], zorder=1)
    edge.set(linewidth=1.2, capstyle="projecting")
    shapes: list[Collection] = [squares, edge]
    for name in legend_of(board):
        marked = sorted(set(filter(board.shows, board.marks[name])))
        shapes.append(_marks(ax, MARKS[name], marked))
    if steps := [step for step in pairwise(board.trail) if all(map(board.shows, step))]:
        shapes.append(_arrows(steps, colours.TRAIL, gap=0.36))
    if board.arrows:
        shapes.append(_arrows(chain(*map(pairwise, board.arrows)), colours.FOLLOW, gap=0.3))
    if walls := [wall for wall in board.walls if all(map(board.shows, wall))]:
        shapes.append(_walls(walls))
    if pointers := [(cell, step) for cell, step in board.pointers if board.shows(cell)]:
        shapes.append(_pointers(pointers, scale=0.65 if board.roomy else 1))
    for shape in shapes:
        shape.set(clip_on=False, in_layout=False)
    if board.things or any(board.regions):  # these are cut off at the window's edge
        shapes[2:2] = _things(board), _regions(board)
    for shape in shapes:
        ax.add_collection(shape, autolim=False)
    return shapes


def words_of(board: Board) -> Iterator[tuple[Cell, str, str]]:
    """Each "value" and each "note" that is not empty."""
    for cell, both in board.texts().items():
        yield from ((cell, kind, words) for kind, words in zip(("value", "note"), both) if words)


def cell_text(board: Board, cell: Cell, kind: str, words: str) -> CellText:
    row, col = cell
    if kind == "value":
        lowered = board.notes is not None and not board.things or "cloud" in board.marks
        text = CellText(col, row + 0.09 * lowered, words, (0.86, 0.42), size="large", ha="center")
        text.set_color(colours.FAINT if words == "0" else colours.INK)
        if board.rim and len(words) > 2:
            text.set_path_effects([withStroke(linewidth=4, foreground=board.rim)])
    else:
        text = CellText(col + 0.42, row - 0.3, words, (0.84, 0.28), size="small", ha="right")
        text.set_color(colours.INK)
        if board.things:  # the note lies across a thing's edge
            text.set_path_effects([withStroke(linewidth=2.5, foreground=colours.PAPER)])
    if board.roomy:
        drop = 0 if "\n" in words else ROOMY_DROP[kind]
        text.set(position=(col, row + drop), ha="center")
        text.room = (0.6, 0.26) if drop else (0.63, 0.17)
    text.set_gid(kind)
    return text


def legend_of(board: Board) -> list[str]:
    """The keys of the marks that can be seen."""
    return [name for name in MARKS if any(map(board.shows, board.marks.get(name, ())))]


def _marks(ax: Axes, mark: Mark, cells: list[Cell]) -> Marks:
    return Marks(
        mark,
        offsets=np.reshape([(col, row) for row, col in cells], (-1, 2)),
        offset_transform=ax.transData,
        transform=AffineDeltaTransform(ax.transData),  # type: ignore[arg-type]
    )


def _things(board: Board) -> PathCollection:
    """The cells of one id make one body. A cell with several ids has a stripe for each."""
    bodies: dict[str, set[Cell]] = {}
    stripes = []
    for (row, col), here in board.things.items():
        for place, name in enumerate(ids := list(dict.fromkeys(here))):
            bodies.setdefault(name, set()).add((row, col))
            if len(ids) > 1:
                corners = np.array([(place, 0), (place + 1, 0), (place + 1, 1), (place, 1)])
                stripes.append((name, polygon(0.7 * (corners / (len(ids), 1) - 0.5) + (col, row))))
    shapes = [(name, outline(cells, 0.13)) for name, cells in bodies.items()] + stripes
    fills = [colours.of_id(name) for name, _ in shapes]
    edges = [colours.INK] * len(bodies) + ["none"] * len(stripes)
    return PathCollection([path for _, path in shapes], facecolor=fills, edgecolor=edges)


def _regions(board: Board) -> PathCollection:
    paths = [outline(set(cells), 0.04) for cells in board.regions if cells]
    return PathCollection(paths, facecolor="none", edgecolor=colours.TORNADO, lw=3, zorder=1.5)


def _arrows(steps: Iterable[tuple[Cell, Cell]], colour: str, gap: float) -> PolyCollection:
    """An arrow for each step, which stops `gap` short of both cells' numbers."""
    steps, outlines = list(steps), []
    edges = [sorted(step) for step in steps]
    for index, ((old_row, old_col), (row, col)) in enumerate(steps):
        if length := np.hypot(row - old_row, col - old_col):
            ahead = np.array([col - old_col, row - old_row]) / length
            side = np.array([-ahead[1], ahead[0]])
            tip = length - gap
            half = [(gap, 0.02), (tip - 0.17, 0.02), (tip - 0.17, 0.09)]
            outline = [*half, (tip, 0), *((along, -out) for along, out in reversed(half))]
            # Steps between the same two cells lie side by side, the first at the left or the top.
            lane = edges[:index].count(edges[index]) - (edges.count(edges[index]) - 1) / 2
            across = side if side.sum() > 0 else -side
            start = np.array([old_col, old_row]) + 0.22 * lane * across
            outlines.append(np.array(outline) @ [ahead, side] + start)
    return PolyCollection(outlines, facecolor=colour, linewidth=0)


def _walls(pairs: Iterable[tuple[Cell, Cell]]) -> LineCollection:
    lines = []
    for (row, col), (other_row, other_col) in pairs:
        middle = np.array([col + other_col, row + other_row]) / 2
        along = np.array([other_row - row, other_col - col]) / 2
        lines.append([middle - along, middle + along])
    return LineCollection(lines, color=colours.INK, linewidth=2, capstyle="projecting")


def _pointers(pointers: Iterable[tuple[Cell, Offset]], scale: float) -> PolyCollection:
    """An arrowhead at the side or the corner of its cell, clear of the number."""
    outlines = []
    for (row, col), (dr, dc) in sorted(set(pointers)):
        ahead = np.array([dc, dr]) / np.hypot(dr, dc)
        side = np.array([-ahead[1], ahead[0]])
        tip = np.array([col, row]) + 0.46 * np.array([dc, dr])
        corners = np.array([(0, 0), (-0.22, 0.09), (-0.22, -0.09)]) * scale
        outlines.append(tip + corners @ [ahead, side])
    return PolyCollection(outlines, facecolor=colours.INK, linewidth=0)
