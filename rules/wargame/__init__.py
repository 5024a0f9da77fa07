"""The Wargame, after W. Jordan's game of 1991."""
