"""Cube Match: opens the board and runs the game."""

# The guard matters on a desktop, where this file can be imported in place of Python's own `code`.
if __name__ == "__main__":
    from handheld import open_board
    from screens.app import App

    app = App(open_board())
    while True:
        app.frame()
