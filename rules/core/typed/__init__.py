"""Reading typed text, as far as that can be done without knowing the game.

`lines` takes off the markup, `lexicon` turns words into tokens, `sentences` sets remarks aside, and `message` takes a
whole message apart for every game. `reading` serves a game that writes its own `read`, a line at a time.
"""
