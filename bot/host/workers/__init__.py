"""The worker processes, the fair queue that shares them, and the dispatcher of whatever falls due."""
