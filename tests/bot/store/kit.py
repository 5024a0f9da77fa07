"""Reading a database's history from outside the bot."""

from bot.store.bundles import Chain


def stored_chain(rows, game_id):
    """A game's records and positions. `rows` takes SQL and its values."""
    bodies = "SELECT records.body, positions.body FROM records LEFT JOIN positions USING (game_id, revision)"
    return Chain(
        rows(f"{bodies} WHERE game_id = ? ORDER BY revision", game_id),
        rows("SELECT records, positions FROM bundles WHERE game_id = ? ORDER BY first", game_id),
    )
