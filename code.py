"""Cube Match: opens the board and runs the game."""

# The guard matters on a desktop, where this file can be imported in place of Python's own `code`.
if __name__ == "__main__":
    from handheld import SetupError, open_board
    from screens.app import App

    try:
        handheld = open_board()
    except SetupError as problem:
        # The firmware shows this on the serial console, and on the display if there is one.
        print("Cube Match cannot start:", problem)
        raise SystemExit from None

    app: App | None = None
    resume = False
    while True:
        try:
            app = App(handheld, resume)
            while True:
                app.frame()
        except Exception as error:
            app = handheld.display.root_group = None  # makes room, in case memory ran out
            from screens.crash import recover

            resume = recover(handheld, error)
