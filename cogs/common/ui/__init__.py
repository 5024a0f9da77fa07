"""Answering a person: private replies, buttons, menus, forms and confirmations."""
