"""Reading typed orders, as far as that can be done without knowing the game.

`lines` takes off the markup, `lexicon` turns words into tokens, `sentences` refuses what is no plain order and sets
remarks aside, and `settling` adds what a game made of each sentence to the draft.
"""
