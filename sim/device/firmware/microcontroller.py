"""Stands in for `microcontroller`."""

from sim.device.firmware import chip
from sim.device.firmware import nvm as _nvm

Pin = chip.Pin
nvm = _nvm.ByteArray()
