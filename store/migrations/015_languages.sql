-- +goose Up

-- A server with no row speaks English. A shared board or a duel needs no set-up, and so has no row in guilds to refer to.
CREATE TABLE languages (
    guild_id INTEGER PRIMARY KEY,
    locale   TEXT NOT NULL DEFAULT '', -- as Discord last gave it
    chosen   TEXT NOT NULL DEFAULT ''  -- by a manager, or empty to follow Discord
) STRICT;

ALTER TABLE reminders ADD COLUMN locale TEXT NOT NULL DEFAULT '';
