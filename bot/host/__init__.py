"""Runs games: sign-up, drafts, the clock, closing a turn, the GM's desk and the outbox. It knows no game's rules."""
