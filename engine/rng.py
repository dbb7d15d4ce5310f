"""Seeded random numbers that are the same on every interpreter."""

from micropython import const

SEED_LIMIT = const(1 << 29)  # seeds stay below this, so that they never allocate on a board


class Rng:
    """A small fast chaotic generator on 16-bit words, so every step stays a small int."""

    def __init__(self, seed: int = 0, stream: int = 0) -> None:
        self.reseed(seed, stream)

    def reseed(self, seed: int, stream: int) -> None:
        """Start again. Each stream of one seed is a sequence of its own."""
        self.a = seed & 0xFFFF
        self.b = seed >> 16 & 0xFFFF
        self.c = stream & 0xFFFF
        self.counter = 1
        for _ in range(12):  # until neighbouring seeds have nothing in common
            self.below(1)

    def below(self, limit: int, taken: int = 0) -> int:
        """A number from 0 to `limit - 1`, for a limit of at most 16,384, with no bit in `taken`."""
        a = self.a
        b = self.b
        c = self.c
        counter = self.counter
        while True:
            word = (a + b + counter) & 0xFFFF
            counter += 1
            a = b ^ b >> 5
            b = c * 9 & 0xFFFF
            c = ((c << 6 | c >> 10) + word) & 0xFFFF
            number = word * limit >> 16
            if not (taken and taken >> number & 1):
                break
        self.a = a
        self.b = b
        self.c = c
        self.counter = counter & 0xFFFF
        return number

    def draw(self, items: bytearray, limit: int) -> None:
        """Fill `items` with different numbers below `limit` (at most 30), in random order."""
        taken = 0
        for index in range(len(items)):
            items[index] = item = self.below(limit, taken)
            taken |= 1 << item
