"""War of Wizards, after the play-by-email game by David Harris and Chris Horn."""
