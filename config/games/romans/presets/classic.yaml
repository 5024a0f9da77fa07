about: The movement chapter's own numbers, and a revenue of 1,500 to win
