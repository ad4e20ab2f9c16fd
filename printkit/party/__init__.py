"""The Party that a host asked for, and its Plan: checks, circles, schedule and suggestions."""
