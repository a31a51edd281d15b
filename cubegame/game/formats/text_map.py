"""A position as plain ASCII text, which any console can show."""

from cubegame.rules.state import State

_BANDS = (("", "top"), ("left", "front", "right", "back"), ("", "bottom"))


def text_map(state: State) -> str:
    """The board unfolded, with each face under its name and a dot for an empty square."""
    board, tiles = state.board, state.tiles
    width = max(2, len(str(max(tiles))))

    def face_row(face: str, row: int) -> str:
        return " ".join(f"{tiles[square] or '.':>{width}}" for square in board.rows(face)[row])

    def line(cells: list[str]) -> str:
        return "   ".join(cell.center(board.size * (width + 1) - 1) for cell in cells).rstrip()

    if board.flat:
        return "\n".join(face_row("front", row) for row in range(board.size))
    lines = []
    for names in _BANDS:
        lines.append(line(list(names)))
        for row in range(board.size):
            lines.append(line([name and face_row(name, row) for name in names]))
    return "\n".join(lines)


def summary_line(state: State, best: int | None = None) -> str:
    facts = [f"Score {state.score}"]
    if best is not None:
        facts.append(f"Best {best}")
    facts.append(f"Moves {state.moves}")
    if not state.board.flat:
        facts.append(f"Edge merges {'on' if state.edge_merges else 'off'}")
    facts.append(f"Seed {state.seed}")
    if state.won:
        facts.append("Won")
    if state.over:
        facts.append("No moves left")
    return "   ".join(facts)
