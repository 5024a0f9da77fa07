-- The servers that have removed the bot, and when.
CREATE TABLE removals (
    guild_id INTEGER PRIMARY KEY,
    at REAL NOT NULL
);

-- How each seat's player stood when a turn or a go opened, for a rollback to put back.
CREATE TABLE attendance (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, revision)
);
