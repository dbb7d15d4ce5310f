"""Seeded random numbers that are the same on every interpreter."""

from micropython import const

SEED_LIMIT = const(1 << 29)  # seeds stay below this, so that they never allocate on a board


class Rng:
    """A small fast chaotic generator on 16-bit words, so every step stays a small int."""

    def __init__(self, seed: int = 0, stream: int = 0) -> None:
        self.reseed(seed, stream)

    def reseed(self, seed: int, stream: int) -> None:
        """Start again. Each stream of one seed is a sequence of its own."""
        self._a = seed & 0xFFFF
        self._b = seed >> 16 & 0xFFFF
        self._c = stream & 0xFFFF
        self._counter = 1
        for _ in range(12):  # until neighbouring seeds have nothing in common
            self.below(1)

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`, for a limit of at most 16,384."""
        b = self._b
        c = self._c
        word = (self._a + b + self._counter) & 0xFFFF
        self._counter = (self._counter + 1) & 0xFFFF
        self._a = b ^ b >> 5
        self._b = c * 9 & 0xFFFF
        self._c = ((c << 6 | c >> 10) + word) & 0xFFFF
        return word * limit >> 16

    def draw(self, items: bytearray, limit: int) -> None:
        """Fill `items` with different numbers below `limit` (at most 30), in random order."""
        taken = 0
        for index in range(len(items)):
            item = self.below(limit)
            while taken >> item & 1:
                item = self.below(limit)
            taken |= 1 << item
            items[index] = item
