"""Discord and nothing else: commands, buttons, modals, DMs and the outbox's transport."""
