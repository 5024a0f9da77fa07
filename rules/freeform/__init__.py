"""Freeform: a game with no rules but those of its GM, who writes them in a file or picks a preset."""
