-- The servers that have removed the bot, and when.
CREATE TABLE removals (
    guild_id INTEGER PRIMARY KEY,
    at REAL NOT NULL
);

-- How each seat's player stood when a turn or a go opened, for a rollback. The body is an Attendance by seat.
CREATE TABLE attendance (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, revision)
) WITHOUT ROWID;

-- Direct messages that were still waiting for their sender to choose a game when the record of that revision was made.
CREATE TABLE missed_messages (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    user_id INTEGER NOT NULL REFERENCES people (user_id) ON DELETE CASCADE,
    text TEXT NOT NULL
);
CREATE INDEX missed_messages_by_game ON missed_messages (game_id, revision);
CREATE INDEX missed_messages_by_person ON missed_messages (user_id);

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

-- What was said or rolled between turns. `revision` is the record that sealed it, and NULL until one does.
CREATE TABLE notes (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    revision INTEGER,
    undone INTEGER NOT NULL DEFAULT 0,
    user_id INTEGER,
    body TEXT NOT NULL,
    picture BLOB
);
CREATE INDEX notes_by_game ON notes (game_id, revision);
CREATE INDEX notes_by_person ON notes (user_id);

-- Each turn that a person missed, for a server's standings. `revision` is the record that played it without them.
CREATE TABLE missed_turns (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    seat TEXT NOT NULL,
    user_id INTEGER NOT NULL
);
CREATE INDEX missed_turns_by_game ON missed_turns (game_id, revision);
CREATE INDEX missed_turns_by_person ON missed_turns (user_id);

-- A vote is a seat's, or else a person's. `closed_by` is the record that ended its ballot, and NULL until one does.
CREATE TABLE votes (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    closed_by INTEGER,
    seat TEXT,
    user_id INTEGER,
    choices TEXT NOT NULL
);
CREATE INDEX votes_by_game ON votes (game_id, closed_by);
CREATE INDEX votes_by_person ON votes (user_id);

-- Who has been put in each faction's private thread. The row with no `user_id` is the thread's own.
CREATE TABLE faction_threads (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    faction TEXT NOT NULL,
    thread_id INTEGER,
    user_id INTEGER
);
CREATE INDEX faction_threads_by_game ON faction_threads (game_id);
CREATE INDEX faction_threads_by_person ON faction_threads (user_id);

-- A player's own part in the record of that revision, for the seat alone. The body is an OwnPart, deflated.
CREATE TABLE own_parts (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    seat TEXT NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (game_id, revision, seat)
);

-- The latest whispers of an anonymous game, which the bot relays. `user_id` is the writer, and the body is a Whisper.
CREATE TABLE whispers (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX whispers_by_game ON whispers (game_id);
CREATE INDEX whispers_by_person ON whispers (user_id);

-- The records from `first` to `last`, and their positions, whose own rows are left with an empty body.
-- Each of the two is a MessagePack map from revision to JSON, in bzip2. `size` is the bytes of JSON in both.
CREATE TABLE bundles (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    first INTEGER NOT NULL,
    last INTEGER NOT NULL,
    size INTEGER NOT NULL,
    records BLOB NOT NULL,
    positions BLOB NOT NULL,
    PRIMARY KEY (game_id, first)
);

CREATE TRIGGER bundles_go_only_with_their_game BEFORE DELETE ON bundles
WHEN EXISTS (SELECT 1 FROM games WHERE id = OLD.game_id)
BEGIN
    SELECT RAISE(ABORT, 'records are append-only');
END;

-- The game's own state after a record. The body is deflated.
CREATE TABLE deflated_positions (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (game_id, revision)
);
INSERT INTO deflated_positions SELECT game_id, revision, deflate(body) FROM positions;
INSERT INTO facts SELECT 'compaction due', '' FROM positions LIMIT 1;
DROP TABLE positions;
ALTER TABLE deflated_positions RENAME TO positions;

-- Games that wait with no deadline are woken once, to work out when they should next say so.
UPDATE games SET wake_at = 0 WHERE live AND wake_at IS NULL;

-- A mention that an earlier release ignored has most likely been sent again another way, so it is never read.
INSERT INTO facts SELECT 'mentions ignored until', value FROM facts WHERE name = 'beat';
