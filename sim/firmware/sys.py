"""Stands in for `sys`."""

from sim.firmware import chip

modules = chip.modules
platform = chip.platform
