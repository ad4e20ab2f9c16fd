"""The document, its type and its grids. Nothing here knows the game. Lengths are in points, from the top left."""
