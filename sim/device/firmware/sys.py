"""Stands in for `sys`."""

from sim.device.firmware import chip

modules = chip.modules
platform = chip.platform
