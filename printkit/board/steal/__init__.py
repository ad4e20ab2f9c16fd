"""The steal family's board, which follows every move: whose turn it is, who holds what, and when it will end."""
