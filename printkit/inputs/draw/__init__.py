"""Reads a draw's file, and checks a party and its draw against each other. Only a party that draws names loads this."""
