"""What can go wrong with the data folder or the database."""


class StoreError(Exception):
    """The data folder or the database cannot be used. The message is a sentence for whoever runs the bot."""


class ConflictError(StoreError):
    """A transaction was given up because what it relied on is no longer so."""


class FolderInUseError(StoreError):
    """Another process holds the data folder."""
