"""Pajenicko PicoPad. Its firmware gives every pin that we use the name it has on a PicoSystem."""

from handheld.boards import pimoroni_picosystem

connect = pimoroni_picosystem.connect
