"""Schedules, dates, lengths of time and time zones: reading them as people type them, and saying them back."""
