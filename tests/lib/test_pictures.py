from pathlib import Path

import pytest
from PIL import Image

from tests.tour import ONE_OF_EACH_SIZE, every_screen

PICTURES = Path(__file__).parent.parent / "pictures"


@pytest.mark.parametrize("board", ONE_OF_EACH_SIZE)
def test_every_screen_matches_its_reference_picture(power_on, board, request, tmp_path):
    player = power_on(board)
    player.press("")
    folder = PICTURES / "{}x{}".format(*player.simulator.panel.size)
    seen, changed = set(), []
    for name in every_screen(player, power_on()):
        if name in seen:
            continue
        seen.add(name)
        picture, reference = player.simulator.picture(), folder / f"{name}.png"
        if request.config.getoption("--new-pictures"):
            folder.mkdir(exist_ok=True)
            picture.convert("P", palette=Image.Palette.ADAPTIVE, colors=256).save(reference)
        if Image.open(reference).convert("RGB").tobytes() != picture.tobytes():
            picture.save(tmp_path / reference.name)
            changed.append(name)
    assert not changed, f"look at them in {tmp_path}; --new-pictures accepts them"
    assert seen == {path.stem for path in folder.iterdir()}
