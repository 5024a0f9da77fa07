"""Romans at War, after Steven R. Lorenz's door game of 1994."""
