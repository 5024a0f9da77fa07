about: The rulebook's own numbers
