"""The steal family's board, which keeps the score."""
