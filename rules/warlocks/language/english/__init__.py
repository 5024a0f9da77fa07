"""Orders in free English, which need not follow their declared forms.

`vocabulary` names the words, `grouping` finds where one order ends and the next begins, `clause` sorts an order's words
by the part that each plays, and `kinds` says which order they are. The clause then fills that declaration's slots.
`marches` and `magic` read the orders whose words are more than a slot each.
"""
