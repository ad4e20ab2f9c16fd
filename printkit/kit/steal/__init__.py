"""The steal family's own pieces, their order in the kit, and the checks on printing them."""
