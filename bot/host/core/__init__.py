"""What every action stands on: the `Host`, one action's `Change`, guards, limits and deadlines."""
