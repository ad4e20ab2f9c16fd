"""The steal family's facts, and the sentences that take more than a template."""
