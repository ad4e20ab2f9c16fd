"""Parses what is written about players: their names, their contacts and their households."""
