"""The pieces that any family may print, one to a file. Each file's `sheets` returns a block for each of its sheets."""
