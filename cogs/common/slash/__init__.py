"""Slash commands: the command tree, autocomplete, and the options that several commands share."""
