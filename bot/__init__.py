"""The host: everything that runs a game, apart from its rules and from Discord."""
