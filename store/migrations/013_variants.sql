-- +goose Up
-- A variant has a level in place of a rating. A variety is spelt as in game.Variety, and is empty for classic puzzles.
ALTER TABLE puzzles ADD COLUMN graded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE member_puzzles ADD COLUMN about TEXT NOT NULL DEFAULT '{}'; -- JSON: the title and the author in its link
ALTER TABLE ratings ADD COLUMN about TEXT NOT NULL DEFAULT '{}';
ALTER TABLE tracks ADD COLUMN rota TEXT NOT NULL DEFAULT '';
ALTER TABLE duels ADD COLUMN variety TEXT NOT NULL DEFAULT '';

CREATE TABLE new_dailies (
    day       INTEGER NOT NULL,
    level     INTEGER NOT NULL,
    edition   INTEGER NOT NULL DEFAULT 0,
    puzzle_id INTEGER NOT NULL UNIQUE REFERENCES puzzles,
    variety   TEXT    NOT NULL DEFAULT '',
    PRIMARY KEY (day, variety, level, edition)
) STRICT, WITHOUT ROWID;
INSERT INTO new_dailies SELECT day, level, edition, puzzle_id, '' FROM dailies;
DROP TABLE dailies;
ALTER TABLE new_dailies RENAME TO dailies;

CREATE TABLE new_records (
    user_id INTEGER NOT NULL,
    level   INTEGER NOT NULL,
    solves  INTEGER NOT NULL,
    best    INTEGER, -- seconds; NULL while no solve was timed
    variety TEXT    NOT NULL DEFAULT '',
    PRIMARY KEY (user_id, variety, level)
) STRICT, WITHOUT ROWID;
INSERT INTO new_records SELECT user_id, level, solves, best, '' FROM records;
DROP TABLE records;
ALTER TABLE new_records RENAME TO records;

ALTER TABLE times ADD COLUMN variety TEXT NOT NULL DEFAULT '';
DROP INDEX times_by_level;
CREATE INDEX times_by_level ON times (user_id, variety, level);
