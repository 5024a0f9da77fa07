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

-- Direct messages that were still waiting for their sender to choose a game when the record of that revision was made.
CREATE TABLE missed_messages (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    user_id INTEGER NOT NULL REFERENCES people (user_id) ON DELETE CASCADE,
    text TEXT NOT NULL
);
CREATE INDEX missed_messages_by_game ON missed_messages (game_id, revision);
CREATE INDEX missed_messages_by_person ON missed_messages (user_id);

-- Games that wait with no deadline are woken once, to work out when they should next say so.
UPDATE games SET wake_at = 0 WHERE live AND wake_at IS NULL;

-- The map that a GM is correcting during sign-up, and the versions before it. The body is a ProvinceMap.
CREATE TABLE map_drafts (
    version INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    in_use INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX map_drafts_by_game ON map_drafts (game_id, version);

-- Players' messages in a game's channel that have been read, so that none is read twice. The body is an Outcome.
CREATE TABLE channel_messages (
    message_id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    sent_at REAL NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX channel_messages_by_game ON channel_messages (game_id, sent_at);
CREATE INDEX channel_messages_by_person ON channel_messages (user_id);

-- A mention that an earlier release ignored has most likely been sent again another way, so it is never read.
INSERT INTO facts SELECT 'mentions ignored until', value FROM facts WHERE name = 'beat';
