"""Puts a replayed game into words and buttons. The engine says what is legal, and these modules only show it."""
