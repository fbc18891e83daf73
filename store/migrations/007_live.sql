-- Messages in channels that are edited as their subjects change.

-- +goose Up
CREATE TABLE live_messages (
    kind       TEXT    NOT NULL,
    subject    INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    made_at    INTEGER NOT NULL,
    shown      INTEGER NOT NULL,           -- a digest of what it says, or 0
    changes    INTEGER NOT NULL DEFAULT 0,
    failures   INTEGER NOT NULL DEFAULT 0,
    rest_until INTEGER NOT NULL DEFAULT 0, -- no edit is made before this
    due_at     INTEGER,                    -- NULL while it is up to date
    PRIMARY KEY (kind, subject)
) STRICT;
CREATE INDEX stale_messages ON live_messages (kind, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX live_messages_by_guild ON live_messages (guild_id);
CREATE INDEX live_messages_by_age ON live_messages (made_at);
