about: Most cities wins after 30 turns.
turn_limit: 30
