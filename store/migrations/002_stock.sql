-- A form is a puzzle's canonical grid, which all its disguises share.

-- +goose Up
-- Puzzles that nobody has seen yet.
CREATE TABLE stock (
    id       INTEGER PRIMARY KEY,
    level    INTEGER NOT NULL,
    version  INTEGER NOT NULL, -- of the rater
    givens   TEXT    NOT NULL,
    solution TEXT    NOT NULL,
    rating   INTEGER NOT NULL
) STRICT;

CREATE TABLE daily_forms (
    form TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- What /generate has handed out, and where.
CREATE TABLE served_forms (
    form     TEXT    NOT NULL,
    place_id INTEGER NOT NULL, -- a server, or a direct message's channel
    PRIMARY KEY (form, place_id)
) STRICT, WITHOUT ROWID;
