"""What is played while the game is measured."""

from __future__ import annotations

from engine.cubes import NONE
from engine.table import LEVELS
from sim.autoplay import Pair, Player
from sim.boards import BOARDS
from sim.simulator import Simulator

_A_WHILE = 40  # frames, for a whole blink of the cursor
_UNTIL_DIM = 1600


def everything(player: Player) -> None:
    """Every screen that play can reach, with rests in which nothing is pressed."""
    simulator = player.simulator
    player.press("a a")  # English, and yes to the tutorial
    for _ in player.take_tutorial():
        simulator.step(_A_WHILE // 4)
    player.start("expert")
    while player.scene != "play" or player.view.opening:
        player.advance()
    player.aim(player.view.locked, 0)
    player.press("a down")
    simulator.step(_UNTIL_DIM)
    player.press("b b start")
    simulator.step(_A_WHILE)
    player.pick(
        "pause.settings", "settings.volume", "settings.language", "Deutsch"
    )  # the longest words
    player.press("b")
    player.pick("pause.rules")
    player.press("a a a a a a")
    player.pick("pause.hint")
    player.press("a")
    player.leave_to_title()
    player.pick("title.continue")
    _finish(player)
    player.start(None, "five_minute")
    _finish(player)
    _linked_game(player)
    player.start("expert")  # again, now that every name the game uses is in the heap
    _finish(player)


def _linked_game(player: Player) -> None:
    """With a hint, which loads the computer too, a pulled cable, and a peer that leaves."""
    with Simulator(BOARDS["pybadge"], seed=5) as other:
        pair = Pair(Player(other), player)
        pair.start()
        while player.view.hand == NONE or player.scene != "play":
            pair.advance()
        player.press("start")
        player.pick("pause.hint")
        pair.pull_out()
        pair.wait()
        pair.plug_in()
        pair.wait()
        pair.play_to_the_end()
        player.pick("winner.rematch")
        pair.players[0].leave_to_title()
        pair.wait()
        player.leave_to_title()


def _finish(player: Player) -> None:
    while player.scene != "winner":
        if player.scene != "play" or player.view.hand % 5 == 0:
            player.simulator.step(_A_WHILE)
        if player.scene == "reveal":
            player.press("left")
        player.advance()
    player.simulator.step(_A_WHILE)
    player.pick("winner.to_title")


def one_game(player: Player, number: int) -> None:
    """The opponents take turns, and every seventh game is a standard one."""
    player.start((*LEVELS, None)[number % 5], "five_minute" if number % 7 else "standard")
    player.play_until("winner")
    player.pick("winner.to_title")
