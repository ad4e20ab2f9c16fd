"""The sentences of a draw of names, and the private link that tells one giver whom they drew."""
