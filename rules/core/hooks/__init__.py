"""The optional members of `Ruleset`, by subject. Each has a default that suits a game without that feature."""
