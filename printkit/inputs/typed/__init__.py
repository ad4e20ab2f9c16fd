"""Parses single values as a host types them, in any of our languages: numbers, choices, budgets, colours and links."""
