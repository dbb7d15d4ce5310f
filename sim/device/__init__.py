"""The simulated board: its loader, firmware, panel, saves and wires."""
