"""What stands on a map: emblems, tokens, arrows and the owners' patterns."""
