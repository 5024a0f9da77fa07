"""Warlords of Illuria."""
