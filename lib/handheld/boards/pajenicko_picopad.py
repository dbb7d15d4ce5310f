"""Pajenicko PicoPad. Its firmware gives every pin that we use the name it has on a PicoSystem."""

from handheld import Handheld, unload
from handheld.boards import pimoroni_picosystem


def connect() -> Handheld:
    unload(pimoroni_picosystem.__name__)
    return pimoroni_picosystem.connect()
