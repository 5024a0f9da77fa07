"""Reads and writes spreadsheets, as xlsx and CSV. Workers alone use the modules that do it."""
