"""Just enough English grammar to find the orders in running prose, and to put each in plain words."""
