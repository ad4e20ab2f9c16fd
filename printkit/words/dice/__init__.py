"""The dice family's facts, and the sentences that take more than a template."""
