"""Parses the dates, times and time zones that a host types, and checks them against each other."""
