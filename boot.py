"""Runs before USB starts. It leaves the drive alone, so a computer can always see and write it."""

import supervisor

if __name__ == "__main__":
    # Keeps the firmware's status line off the screen while the game loads.
    try:
        supervisor.status_bar.display = False
    except NotImplementedError:
        pass  # firmware without a terminal has no such line
