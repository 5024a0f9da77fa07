"""Warlocks of Magica: two to eight Warlocks, simultaneous secret orders."""
