"""The story family's own page, and the order of its kit."""
