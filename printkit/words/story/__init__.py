"""The story family's facts, and the story itself."""
