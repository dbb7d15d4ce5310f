"""Code that runs inside the page's MicroPython."""
