"""The pieces that any family may print, one to a file. Each has a `sheets(context)`, which lays it out."""
