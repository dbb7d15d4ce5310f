"""What we know of the display chips and Adafruit's drivers. The simulator reads this file too."""

# Adafruit's driver for each. The Thumby Color's chip has none, and is started as below.
DRIVERS = {
    "ST7735": "ST7735",
    "ST7735R": "ST7735R",
    "ST7735S": "ST7735R",
    "ST7789": "ST7789",
    "ILI9341": "ILI9341",
    "GC9107": "",
}
# The register values that the Thumby Color's firmware sets: a command, a length, and the data.
GC9107_START = (
    b"\xfe\x00\xef\x00\xb0\x01\xc0\xb1\x01\x80\xb2\x01\x2f\xb3\x01\x03\xb7\x01\x01\xb6\x01\x19"
    b"\xac\x01\xc8\xab\x01\x0f\x3a\x01\x05\xb4\x01\x04\xa8\x01\x07\xb8\x01\x08\xe7\x01\x5a"
    b"\xe8\x01\x23\xe9\x01\x47\xea\x01\x99\xc6\x01\x30\xc7\x01\x1f"
    b"\xf0\x0e\x05\x1d\x51\x2f\x85\x2a\x11\x62\x00\x07\x07\x0f\x08\x1f"
    b"\xf1\x0e\x2e\x41\x62\x56\xa5\x3a\x3f\x60\x0f\x07\x0a\x18\x18\x1d"
    b"\x11\x80\x78\x29\x80\x0a"
)


def scan_order(chip: str, bgr: int | None) -> int:
    """The byte that the driver sends with command 0x36."""
    if not DRIVERS.get(chip):
        return 0
    if bgr is None:
        bgr = chip == "ST7789"
    return {"ILI9341": 0x30, "ST7735": 0}.get(chip, 0xC0) | (0 if bgr else 8)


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
