"""Stand-ins for CircuitPython's modules, a file each. `chip` is the state beneath them all.

Every simulated board loads its own copies (see `sim.device.loader`). They keep to the Python that
MicroPython knows, since they also run there.
"""
