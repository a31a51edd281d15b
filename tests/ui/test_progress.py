"""The pages of Progress."""

import re
from datetime import timedelta

from cubegame.modes.daily.task import Daily
from cubegame.modes.survival import Survival
from cubegame.rules.board import BOARDS
from cubegame.storage.transfer.exporting import export_progress
from cubegame.ui.toolkit.events import Typed
from tests.storage.games import keep, new_game
from tests.ui.results import give_result


def test_an_export_is_found_imported_and_played_on(launch, home, tmp_path_factory):
    there = tmp_path_factory.mktemp("there")
    game = keep(there, new_game(40))
    player = launch()
    export_progress(there, home / "laptop.cube2048")
    player.shell.go.play()
    player.click("Home", "Progress", "Export & import", "import")
    assert "Which file?" in player.text()
    player.wait_for(lambda: "laptop.cube2048" in player.text())
    player.click("file0", "import")
    player.wait_for(lambda: "1 best score" in player.text())
    player.click("import")
    player.wait_for(lambda: "Nothing new" in player.text())
    player.click("export")
    player.wait_for(lambda: "Saved as" in player.text())
    assert (home / "cube2048-progress-2026-03-14.cube2048").exists()
    player.click("Back", "continue")
    assert player.state == game.state


def test_open_leads_a_progress_file_to_import_which_names_its_fault(launch, home):
    player = launch(seed=1)
    (home / "cut").write_bytes(b"Cube 2048 progress, version 1\n")
    player.click("Home", "open")
    player.send(Typed(f'"{home / "cut"}"'))
    player.press("enter")
    player.wait_for(lambda: "Export" in player.text())
    player.press("enter")
    player.wait_for(lambda: "cut short" in player.text())


def test_records_sum_up_the_other_games(launch):
    player = launch(seed=1)
    for ago, moves in {1: 30, 5: 40, 6: 44, 8: 90, 9: None, 10: 60}.items():
        give_result(player, Daily(player.today - timedelta(ago)), moves)
    give_result(player, Survival(1), 7)
    player.click("Home", "Progress", "flat4", "size:flat5")
    assert re.findall(r"×(\d)\b", player.text().partition("Daily scramble")[2])[:3] == list("121")
    for words in "Best streak: 3 days", "MOST ROUNDS 7", "RUNS 1":
        assert words in player.text()
    assert player.control("size").value == "5×5"


def test_records_follow_the_game_that_is_being_played(launch):
    player = launch(seed=1, board=BOARDS["flat4"])
    for _ in range(3):
        player.press("left up right down " * 4, pause=0)
        player.click("Home", "Progress")
        assert player.top.records.games[0].moves == player.state.moves
        player.shell.go.play()


def test_past_games_narrow_to_a_kind_and_sort_by_score(launch):
    player = launch(seed=1)
    games = [new_game(moves, seed=moves) for moves in (9, 60, *range(10, 20))]
    pocket, daily = new_game(5, board=BOARDS["cube2"]), new_game(5, origin="daily")
    for game in *games, pocket, daily:
        player.shell.library.save(game)
    player.shell.messages.listening = True
    player.click("Home", "Progress", "Past games", "group:cube3", "order:score")
    scores = sorted((game.card.score for game in games), reverse=True)
    assert [card.score for card in player.top.cards] == scores
    assert player.control("row0").value.startswith(f"Score {scores[0]} ")
    for group, game in ("cube2", pocket), ("daily", daily):
        player.click(f"group:{group}")
        assert [card.id for card in player.top.cards] == [game.card.id]
    player.click("group:flat4")
    assert "No games of this kind" in player.text()
