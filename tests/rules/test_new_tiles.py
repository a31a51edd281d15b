from collections import Counter

from cubegame import Game
from cubegame.rules.board import CUBE
from cubegame.rules.new_tiles import deal, splitmix64
from tests.boards import board

DEALS = 18_000


def deals(tiles):
    for number in range(DEALS):
        copy = list(tiles)
        square = deal(CUBE, copy, 99, number)
        yield square, copy[square]


def chi_squared(counts):
    expected = DEALS / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_splitmix64_reference_output():
    assert splitmix64(1234567, 0) == 6457827717110365317


def test_nine_tiles_in_ten_are_twos():
    values = Counter(value for _, value in deals(board()))
    assert set(values) == {2, 4}
    assert 0.89 < values[2] / DEALS < 0.91


def test_tiles_land_evenly_on_the_empty_front_squares():
    squares = Counter(square for square, _ in deals(board([8, 8])))
    assert set(squares) == set(range(20, 27))
    assert chi_squared(squares) < 22.5  # p = 0.001 for 6 degrees of freedom


def test_tiles_land_evenly_elsewhere_when_the_front_is_full():
    squares = Counter(square for square, _ in deals(board([8] * 9)))
    assert set(squares) == set(range(54)) - set(range(18, 27))
    assert chi_squared(squares) < 78.7  # p = 0.001 for 44 degrees of freedom


def test_a_game_starts_with_two_tiles_on_the_front():
    tiles = Game().tiles
    assert sum(map(bool, tiles)) == sum(map(bool, tiles[18:27])) == 2
