"""Stands in for `board`."""

from sim.device.firmware import busdisplay, chip, fourwire

board_id = chip.board_id
for _name in chip.pin_names:
    globals()[_name] = chip.Pin(_name)
if chip.display_size:
    _width, _height = chip.display_size
    DISPLAY = busdisplay.BusDisplay(
        fourwire.FourWire(None),
        b"",
        width=_width,
        height=_height,
        backlight_pin=chip.Pin("the backlight"),
    )
