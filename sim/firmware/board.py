"""Stands in for `board`."""

from sim.firmware import busdisplay, chip

board_id = chip.board_id
for _name in chip.pin_names:
    globals()[_name] = chip.Pin(_name)
DISPLAY = busdisplay.BusDisplay(None, b"", width=chip.screen.size[0], height=chip.screen.size[1])
