"""CRC-16/CCITT, without a table and within small ints."""

FRESH = 0xFFFF


def add(crc: int, byte: int) -> int:
    mixed = crc >> 8 ^ byte
    mixed ^= mixed >> 4
    return (crc << 8 ^ mixed << 12 ^ mixed << 5 ^ mixed) & 0xFFFF


def of(data: bytes | bytearray, start: int, end: int) -> int:
    """It is 0 for data that ends in its own checksum, high byte first."""
    crc = FRESH
    for index in range(start, end):
        crc = add(crc, data[index])
    return crc
