"""Stands in for `microcontroller`."""

from sim.firmware import chip
from sim.firmware import nvm as _nvm

Pin = chip.Pin
nvm = _nvm.ByteArray()
