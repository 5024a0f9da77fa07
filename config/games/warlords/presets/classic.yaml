about: The game as its rulebook has it.
