"""Turns a Plan into sentences. Every printed word comes from templates/."""
