"""The context of an interaction: which game it means, and what its person and the bot may see and do."""
