"""The painter sends what changed, all of it, and each pixel once."""

import random

import pytest

from engine.cubes import NONE
from tests.rigging import stage_match


def repainted(player):
    """The picture after the painter has been made to forget what the panel shows."""
    painter = player.stage.painter
    painter._plain[:] = [-1] * len(painter._plain)
    painter.touch(0, 0, player.stage.width, player.stage.height)
    painter.paint()
    return player.simulator.picture()


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_no_frame_leaves_a_stale_pixel_or_sends_a_square_twice(power_on, board):
    player = power_on(board)
    simulator = player.simulator
    player.start()
    panel = simulator.app.handheld.panel
    send, sent, faults = panel.send, [], []
    panel.send = lambda *square: (sent.append(square[:2]), send(*square))

    def compare():
        if sent and (len(set(sent)) < len(sent) or simulator.picture() != repainted(player)):
            faults.append(simulator.app.scene)
        sent.clear()

    simulator.on_frame = compare
    simulator.chip.flash_written = sent.clear  # the saving mark comes and goes within a frame
    player.press("a right down")
    stage_match(player, (0, 1, 7, 3), (0, 4))
    player.press("a left a")
    assert player.scene == "winner" and not faults


def test_a_cursor_step_sends_two_cubes_and_a_still_screen_nothing(player, unhelped):
    simulator = player.simulator
    player.start()
    player.press("a a")
    before = simulator.panel.pixels_sent
    player.press("right")
    assert simulator.panel.pixels_sent - before == 2 * 22 * 22
    player.press("start")
    before = simulator.panel.pixels_sent
    simulator.step(50)
    assert simulator.panel.pixels_sent == before


def test_a_change_sends_only_the_rows_of_pixels_that_it_touches(player):
    player.press("")
    stage, panel = player.stage, player.simulator.panel
    stage.clear()
    dot = stage.box(3, 27, 2, 2, 0)
    stage.painter.paint()
    before = panel.pixels_sent
    dot.move(4, 28)
    stage.painter.paint()
    assert panel.pixels_sent - before == 4 * 22
    assert player.simulator.picture() == repainted(player)


def test_a_thing_looks_the_same_wherever_the_squares_cut_it(player):
    player.start()
    stage, rng, looks = player.stage, random.Random(1), set()
    card = player.simulator.loader.modules["screens.card"].Card
    for _ in range(30):
        x, y = rng.randrange(40), rng.randrange(70)
        stage.clear()
        stage.sprite(stage.cast, NONE, x + 40, y + 26).solid = True
        stage.portrait("thief", x + 16, y)
        stage.sprite(stage.cast, 3 + 16, x + 30, y + 3).solid = True
        stage.sprite(stage.marks, 3, x + 30, y + 3)
        stage.text(y + 34, x=x, width=60).say("Größe Ⓐ", False)
        stage.sprite(stage.fronts, 5, x + 64, y, 2)
        card(stage, x + 64, y + 24, 24, 7).narrow(4)
        card(stage, x + 87, y + 24, 24, NONE)
        stage.painter.paint()
        looks.add(player.simulator.picture().crop((x + 3, y, x + 113, y + 50)).tobytes())
    assert len(looks) == 1


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem", "pajenicko_picopad"])
def test_a_card_keeps_its_rim_all_round(power_on, board):
    player = power_on(board)
    player.start()
    stage, picture = player.stage, player.simulator.picture()
    card = next(thing for thing in stage.painter.things if hasattr(thing, "narrow"))
    left = card.x + (picture.width - stage.width) // 2
    top = card.y + (picture.height - stage.height) // 2
    right, bottom = left + card.width - 1, top + card.height - 1
    rim = [(x, y) for x in range(left, right + 1) for y in (top, bottom)]
    rim += [(x, y) for x in (left, right) for y in range(top, bottom)]
    assert len({picture.getpixel(point) for point in rim}) == 1
