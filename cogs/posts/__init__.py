"""How each of the outbox's posts looks in Discord, and the transport that carries them there."""
