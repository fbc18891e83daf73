-- Duels, from the challenge on. Each side plays a game of its own, which names the duel.

-- +goose Up
CREATE TABLE duels (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id      INTEGER NOT NULL,
    channel_id    INTEGER NOT NULL,
    act           INTEGER NOT NULL,            -- the request that made it
    level         INTEGER NOT NULL,
    posted_at     INTEGER NOT NULL,
    sides         TEXT    NOT NULL,            -- JSON
    -- These three repeat what is in sides, to be searched by. 0 is nobody, or someone who has been forgotten.
    challenger_id INTEGER NOT NULL,
    opponent_id   INTEGER NOT NULL,
    winner_id     INTEGER NOT NULL,
    cells         INTEGER NOT NULL,
    starts_at     INTEGER,
    ended_at      INTEGER,
    ending        INTEGER NOT NULL,
    rematch_id    INTEGER NOT NULL,
    due_at        INTEGER,                     -- when it ends by itself; NULL once it is over
    notice        INTEGER NOT NULL,
    notice_tries  INTEGER NOT NULL DEFAULT 0,
    notice_at     INTEGER NOT NULL DEFAULT 0,  -- a notice is not tried before this
    fingerprint   TEXT    NOT NULL DEFAULT ''  -- what all the disguises of its puzzle share, while it runs
) STRICT;
CREATE INDEX duels_by_challenger ON duels (challenger_id);
CREATE INDEX duels_by_opponent ON duels (opponent_id);
CREATE INDEX duels_by_guild ON duels (guild_id);
CREATE INDEX open_duels ON duels (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX duels_by_fingerprint ON duels (fingerprint) WHERE fingerprint != '';
CREATE INDEX owed_notices ON duels (notice_at) WHERE notice IN (1, 2);
CREATE INDEX passing_duels ON duels (ended_at) WHERE 0 IN (challenger_id, opponent_id, winner_id);
