from sim.front.pointing import faces_of, presses


def click(player, x, y):
    player.simulator.settle()
    art = player.simulator.loader.modules["screens.catalogue"]
    for button in presses(player.simulator.app, art, x, y):
        player.press(button)


def click_words(player, words):
    text = next(t for t in player.stage.painter.things if getattr(t, "words", "") == words)
    click(player, text.x + 5, text.y + 4)


def test_a_click_chooses_an_entry_a_step_a_face_and_a_slot(power_on):
    player = power_on("waveshare-1.14")
    player.leave_to_title()
    for words in ("New game", "1 player"):
        click_words(player, words)
    click(player, 168, 110)
    assert "Expert" in player.texts()
    click(player, 168, 110)
    click_words(player, "Standard game")
    click(player, 5, 5)
    faces = faces_of(player.stage)
    slot = 24 if player.view.locked != 24 else 23
    for face in (1, 4):
        click(player, faces.x + face % 2 * 24 + 9, faces.y + face // 2 * 24 + 9)
    click(player, slot % 5 * 24 + 9, 4 * 24 + 9)
    assert player.simulator.app.session._table.record.moves[2] == slot * 6 + 4


def test_a_click_opens_a_puzzle(player):
    player.leave_to_title()
    click_words(player, "Puzzles")
    click(player, 87, 50)
    assert (player.scene, player.simulator.app.puzzle) == ("puzzle", 2 * 7 + 3)
