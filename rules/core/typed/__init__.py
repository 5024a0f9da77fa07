"""Reading typed orders, as far as that can be done without knowing the game.

`lines` takes off the markup, and `reading` hands a game one line at a time, which is all that a simple game needs.
For freer English, `lexicon` turns words into tokens, `sentences` refuses what is no plain order and sets remarks
aside, and `pages` follows headings down a whole text. `edits` parts a GM's changes.
"""
