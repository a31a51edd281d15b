"""Par: the moves that a good player needs for a milestone, on a cube that starts from two tiles."""

FIRST_TILE_WITH_PAR = 256


def par_for_tile(tile: int) -> int:
    """The wait for enough new tiles, plus the moves that it takes to gather them."""
    doublings = tile.bit_length() - 1
    return tile * 5 // 11 + 10 * doublings - 55
