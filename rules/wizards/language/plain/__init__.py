"""Orders in plain English, for lines that are not in the rulebook's syntax.

`vocabulary` makes a line's tokens, `nouns` reads what they name, `wordings` declares the forms, and `reading` fits a
line to them.
"""
