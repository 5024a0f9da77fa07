"""What a process forgets when it stops."""

from bot.host.engine import draft_jobs, jobs


def forget_positions():
    """Many tests reach the same position, and some replace a game, or its menu or view."""
    for cache in draft_jobs._menus, jobs._viewed, jobs._loaded:
        cache.cache_clear()
