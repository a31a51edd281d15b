"""A position as plain ASCII text, which any console can show."""

from cubegame.rules.geometry import SQUARES, map_cell
from cubegame.rules.state import State, Tiles

_SQUARE_AT = {map_cell(square): square for square in SQUARES}
_BANDS = (("", "top"), ("left", "front", "right", "back"), ("", "bottom"))


def text_map(tiles: Tiles) -> str:
    """The cube unfolded, with each face under its name and a dot for an empty square."""
    width = max(2, len(str(max(tiles))))

    def face_row(band: int, face: int, row: int) -> str:
        squares = (_SQUARE_AT[3 * face + column, 3 * band + row] for column in range(3))
        return " ".join(f"{tiles[square] or '.':>{width}}" for square in squares)

    def line(cells: list[str]) -> str:
        return "   ".join(cell.center(3 * width + 2) for cell in cells).rstrip()

    lines = []
    for band, names in enumerate(_BANDS):
        lines.append(line(list(names)))
        for row in range(3):
            lines.append(line([name and face_row(band, n, row) for n, name in enumerate(names)]))
    return "\n".join(lines)


def summary_line(state: State, best: int | None = None) -> str:
    facts = [f"Score {state.score}"]
    if best is not None:
        facts.append(f"Best {best}")
    facts += [
        f"Moves {state.moves}",
        f"Edge merges {'on' if state.edge_merges else 'off'}",
        f"Seed {state.seed}",
    ]
    if state.won:
        facts.append("Won")
    if state.over:
        facts.append("No moves left")
    return "   ".join(facts)
