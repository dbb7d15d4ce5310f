"""What scenes are built from: text, menus, the grid and the things beside it."""
