"""The desktop side of Cube Match. Only the `cubematch` command and `sim.arena` are public."""
