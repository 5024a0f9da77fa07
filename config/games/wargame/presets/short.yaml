about: Ten years, and then the highest income wins.
turn_limit: 10
