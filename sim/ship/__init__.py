"""What goes onto a board: art, languages, compiled code, and the installer."""
