"""A text field in a real window, with the desktop's own keys, pointer and clipboard."""

from tests.player import Player
from tests.real_game import wait_for_first_frame
from tests.waiting import wait_until

SHIFT_INSERT = "50+118"


def test_text_is_selected_cut_and_pasted(desktop, tmp_path):
    player = Player(tmp_path / "twin", (800, 600), seed=1)  # tells where the field will be
    player.press("n")
    disclosure = player.control("show_seed").rect
    player.click("show_seed")
    field = player.control("seed").rect
    player.quit()
    game = desktop.launch("-m", "cubegame", "--size", "800x600", "--seed", 1)
    wait_for_first_frame(game)

    def copied(keys, text):
        game.keys(keys)
        read = "xclip", "-selection", "clipboard", "-out"
        wait_until(lambda: desktop.run(*read, check=False) == text, f"{text!r} on the clipboard")

    game.keys("n")
    game.click(disclosure.centre)
    game.keys(*"12", "space", *"345", "space", "6", "control+backspace", "backspace")
    game.keys("control+shift+arrow_left")
    copied("control+x", "345")
    game.keys("home")
    game.xdotool("key", SHIFT_INSERT)
    game.click((field.x + 4, field.centre[1]))
    game.hold("shift")
    game.click((field.right - 4, field.centre[1]))
    game.let_go("shift")
    copied("control+c", "34512 ")
    game.move((field.x + 20, field.centre[1]))
    game.xdotool("click", "--repeat", 2, "--delay", 0, 1)
    copied("shift+delete", "34512")
    assert (game.close(), game.errors) == (0, "")
