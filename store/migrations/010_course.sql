-- +goose Up
-- What is known of a player and each lesson that they have met.
CREATE TABLE skills (
    user_id INTEGER NOT NULL,
    lesson  TEXT    NOT NULL, -- its slug
    boards  INTEGER NOT NULL,
    stage   INTEGER NOT NULL,
    due_at  INTEGER,
    shaky   INTEGER NOT NULL,
    games   TEXT    NOT NULL, -- JSON: what the latest games showed
    PRIMARY KEY (user_id, lesson)
) STRICT, WITHOUT ROWID;

-- A player's latest drill of each lesson. Its positions follow from the seed.
CREATE TABLE drills (
    user_id INTEGER NOT NULL,
    lesson  TEXT    NOT NULL,
    seed    INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    found   INTEGER NOT NULL,
    tap     INTEGER NOT NULL,
    tapped  INTEGER NOT NULL,
    missed  INTEGER NOT NULL,
    shown   INTEGER NOT NULL,
    settled INTEGER NOT NULL,
    used_at INTEGER NOT NULL,
    UNIQUE (user_id, lesson)
) STRICT;
CREATE INDEX drills_by_use ON drills (used_at);

-- The ended games that have yet to count towards their players' skills.
CREATE TABLE unstudied (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL
) STRICT;
CREATE INDEX unstudied_by_user ON unstudied (user_id);
-- A player who was here before starts from their latest twenty.
INSERT INTO unstudied (game_id, user_id)
SELECT id, user_id FROM (
    SELECT id, user_id, row_number() OVER (PARTITION BY user_id ORDER BY id DESC) AS age FROM games WHERE ending != 0
) WHERE age <= 20;
