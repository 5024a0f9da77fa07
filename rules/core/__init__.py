"""What every game shares, and all that the host knows of one."""
