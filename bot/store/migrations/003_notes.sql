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
