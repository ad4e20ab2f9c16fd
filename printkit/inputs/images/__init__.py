"""Checks and decodes the host's logo."""
