"""Code that runs inside the 32-bit MicroPython, beside what it measures."""
