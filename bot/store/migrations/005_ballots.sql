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
