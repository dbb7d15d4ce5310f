"""What we know of the display chips and Adafruit's drivers. The simulator reads this file too."""

CHIPS = ("ST7735R", "ST7789", "ILI9341")


def scan_order(chip: str, bgr: int | None) -> int:
    """The byte that the driver sends with command 0x36."""
    if bgr is None:
        bgr = chip == "ST7789"
    return (0x30 if chip == "ILI9341" else 0xC0) | (0 if bgr else 8)


def memory_of(chip: str, columns: int, rows: int, colstart: int) -> tuple[int, int] | None:
    """The smallest memory that holds a picture which ends at that column and row.

    An ST7735 comes in three sizes, and only the two wider ones have a column offset. The largest
    size is that of the 480-pixel chips, which accept these drivers too.
    """
    if chip == "ILI9341":  # its driver exchanges the two
        columns, rows = rows, columns
    small = ((132, 132), (132, 162)) if colstart else ((128, 160), (132, 162))
    for memory in small * chip.startswith("ST7735") + ((240, 320), (320, 480)):
        if columns <= memory[0] and rows <= memory[1]:
            return memory
    return None
