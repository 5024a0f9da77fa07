"""What every cog stands on: text, replies, controls, and finding the game that is meant."""
