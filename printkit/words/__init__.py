"""Turns a party and its plan into sentences, in any of our languages. Every printed word comes from templates/."""
