"""Settings, the strict YAML reader, and each game's numbers, maps and presets."""
