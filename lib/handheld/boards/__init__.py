"""A description per board, named by its `board.board_id`; or else a module with `connect()`."""
