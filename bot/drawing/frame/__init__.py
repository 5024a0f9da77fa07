"""What surrounds a map: the sea, and the title, legend and cards."""
