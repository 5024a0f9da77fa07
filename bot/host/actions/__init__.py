"""What people and the clock do to a game. Each action raises Refusal, or commits one transaction."""
