-- Times are seconds since 1970, UTC. Each `body` is JSON, of a type in bot/store/model/ unless it says otherwise.

-- Frozen rules, shared by all the games that use the same.
CREATE TABLE rulebooks (
    digest TEXT PRIMARY KEY,
    ruleset TEXT NOT NULL,
    body TEXT NOT NULL
);

-- The other columns repeat parts of the body, to be searched.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER,
    channel_id INTEGER NOT NULL,
    live INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    wake_at REAL,
    rulebook TEXT NOT NULL REFERENCES rulebooks (digest),
    body TEXT NOT NULL
);
CREATE INDEX games_by_channel ON games (channel_id, live, id);
CREATE INDEX games_by_guild ON games (guild_id, live, id);
CREATE INDEX games_by_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE UNIQUE INDEX one_live_game_a_channel ON games (channel_id) WHERE live AND guild_id IS NOT NULL;

-- Who plays in or runs which game.
CREATE TABLE members (
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    PRIMARY KEY (user_id, game_id)
) WITHOUT ROWID;
CREATE INDEX members_by_game ON members (game_id);

-- Apart from the game's body, so that nothing which shows a game can show these.
CREATE TABLE secrets (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    dice_key BLOB NOT NULL,
    computer_seed TEXT NOT NULL
);

CREATE TABLE drafts (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, seat)
);

-- The body is deflated.
CREATE TABLE records (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    kind TEXT NOT NULL,
    turn INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (game_id, revision)
);
CREATE INDEX records_by_turn ON records (game_id, turn, revision);

CREATE TRIGGER records_are_never_changed BEFORE UPDATE ON records
BEGIN
    SELECT RAISE(ABORT, 'records are append-only');
END;

CREATE TRIGGER records_go_only_with_their_game BEFORE DELETE ON records
WHEN EXISTS (SELECT 1 FROM games WHERE id = OLD.game_id)
BEGIN
    SELECT RAISE(ABORT, 'records are append-only');
END;

-- The game's own state after a record.
CREATE TABLE positions (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game_id, revision)
);

-- What the GMs did. The body is a list of spans.
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    at REAL NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX journal_by_game ON journal (game_id, id);

-- Posts not yet known to have arrived. Those of one lane leave in order. One with no `due_at` is held.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    lane TEXT NOT NULL,
    priority INTEGER NOT NULL,
    mark TEXT NOT NULL,
    made_at REAL NOT NULL,
    due_at REAL,
    attempts INTEGER NOT NULL DEFAULT 0,
    body TEXT NOT NULL
);
CREATE INDEX outbox_by_lane ON outbox (lane, id);
CREATE INDEX outbox_by_priority ON outbox (priority, id) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_by_game ON outbox (game_id);

CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    reminders TEXT NOT NULL DEFAULT 'dm',
    pings INTEGER NOT NULL DEFAULT 1,
    reports INTEGER,
    dms_closed INTEGER NOT NULL DEFAULT 0,
    dm_channel_id INTEGER,
    last_dm_id INTEGER NOT NULL DEFAULT 0,
    held TEXT
);

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    zone TEXT NOT NULL,
    creator_role_id INTEGER
);

-- When nobody could reach the bot.
CREATE TABLE outages (
    ended_at REAL PRIMARY KEY,
    began_at REAL NOT NULL
);

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
