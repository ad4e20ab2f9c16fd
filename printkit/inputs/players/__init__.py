"""Parses what is said about players: names, contacts and households, and whether two names are one person's."""
