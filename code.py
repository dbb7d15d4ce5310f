"""Cube Match: opens the board and runs the game."""

# The guard matters on a desktop, where this file can be imported in place of Python's own `code`.
if __name__ == "__main__":
    from handheld.startup import open_board
    from screens.app import App

    handheld = open_board()
    del open_board  # or its module could never leave the heap

    app: App | None = None
    resume = False
    while handheld:
        try:
            app = App(handheld, resume)
            while True:
                app.frame()
        except Exception as error:
            if app and app.cable:
                app.cable.unplug()
            # Letting go of the game and its screen makes room, in case memory ran out.
            app = handheld.display.root_group = None  # type: ignore[assignment]
            from screens.crash import recover

            resume = recover(handheld, error)
