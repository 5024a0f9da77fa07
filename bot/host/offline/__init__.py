"""What runs without Discord: scenarios, simulations, the audit of an export, and the demo."""
