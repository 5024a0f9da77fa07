"""The operator's jobs: health checks, restoring a backup, and erasing data."""
