"""The card family's kit, and the playing cards themselves."""
