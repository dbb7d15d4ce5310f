import pytest

from sim.front.audio import Audio, samples
from sim.front.window import Window, pygame


@pytest.fixture
def window(player, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    player.leave_to_title()
    yield Window(player.simulator)
    pygame.quit()


@pytest.mark.parametrize(
    ("down", "up", "which"),
    [
        (pygame.KEYDOWN, pygame.KEYUP, {"key": pygame.K_x}),
        (
            pygame.CONTROLLERBUTTONDOWN,
            pygame.CONTROLLERBUTTONUP,
            {"button": pygame.CONTROLLER_BUTTON_A},
        ),
    ],
)
def test_keyboard_and_gamepad_press_the_boards_buttons(window, player, down, up, which):
    for kind in (down, up):
        window.handle(pygame.event.Event(kind, which))
        player.simulator.step()
    assert player.scene == "new_game"


def test_a_gamepads_stick_is_a_d_pad_that_ignores_wobble(window, player):
    for value, held in ((9000, 0), (20000, 1), (15000, 1), (3000, 0)):
        motion = {"axis": pygame.CONTROLLER_AXIS_LEFTY, "value": value}
        window.handle(pygame.event.Event(pygame.CONTROLLERAXISMOTION, motion))
        assert len(player.simulator.chip.closed) == held


def test_the_picture_is_scaled_by_whole_pixels(window, player):
    pygame.display.set_mode((700, 436))
    window.draw()
    shown = pygame.display.get_surface().subsurface((110, 0, 480, 384))
    assert (
        pygame.image.tobytes(shown, "RGB")
        == player.simulator.picture().resize((480, 384), 0).tobytes()
    )


def test_a_note_starts_and_ends_at_rest_and_reaches_the_mixer(window, player):
    player.simulator.tap("down")
    assert pygame.mixer.get_busy()
    wave = samples(69, player.simulator.app.handheld.speaker._synth.envelope)
    assert abs(wave[0]) < 20 > abs(wave[-1]) and max(wave) > 1000
    rises = sum(a < 0 < b for a, b in zip(wave, wave[1:], strict=False))
    assert rises / (len(wave) / 22050) == pytest.approx(440, rel=0.02)


def test_without_an_audio_device_it_plays_on_in_silence(player, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    audio = Audio()
    player.simulator.chip.sound = audio.sound
    player.start()
    assert not audio.works and player.scene == "play"
