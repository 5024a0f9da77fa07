-- Each turn that a person missed, for a server's standings. `revision` is the record that played it without them.
CREATE TABLE missed_turns (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    seat TEXT NOT NULL,
    user_id INTEGER NOT NULL
);
CREATE INDEX missed_turns_by_game ON missed_turns (game_id, revision);
CREATE INDEX missed_turns_by_person ON missed_turns (user_id);
