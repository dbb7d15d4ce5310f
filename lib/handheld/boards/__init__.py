"""A file per board, named by its `board.board_id`. Each has `connect()`."""
