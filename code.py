"""Cube Match: opens the board and runs the game."""

# At the first branch or call the firmware would redraw its terminal, which takes 0.3 s.
try:
    from supervisor import ticks_ms  # noqa: I001 (first, so that a desktop gets no further)
    import board

    board.DISPLAY.auto_refresh = False  # type: ignore[attr-defined]
except (ImportError, AttributeError):
    pass

# The guard matters on a desktop, where this file can be imported in place of Python's own `code`.
if __name__ == "__main__":
    from handheld.startup import open_board

    handheld = open_board()
    del open_board  # or its module could never leave the heap

    if handheld:
        from screens import modules
        from screens.app import App
        from screens.stage import Stage

        try:
            stage = Stage(handheld)
        except OSError:
            print("Cube Match cannot start: the art for this screen is missing. Install it again.")
            raise SystemExit from None
        app: App | None = None
        resume = False
        failed_at = None
        try:
            while True:
                try:
                    app = App(handheld, stage, resume)
                    while True:
                        app.frame()
                except Exception as error:
                    if app and app.cable:
                        app.cable.unplug()
                    # Letting go of the game and its screen makes room, in case memory ran out.
                    app = None
                    stage.clear()
                    resume = modules.enter("crash").recover(handheld, stage, error, failed_at)
                    failed_at = ticks_ms()
        finally:
            handheld.panel.hand_back()
