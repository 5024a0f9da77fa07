"""Requests to Discord: timeouts, the rate limiter, what each failure means, DM channels, threads and uploads."""
