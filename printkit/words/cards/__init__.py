"""The card family's facts, and the choice of cards for each circle."""
