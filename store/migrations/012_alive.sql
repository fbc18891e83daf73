-- The daily's post says how its day stands and how the last one went, and players may ask for reminders.

-- +goose Up
ALTER TABLE posts ADD COLUMN pinged_role INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN streak_mark INTEGER NOT NULL DEFAULT 0; -- the mark that this solve brought a streak to

CREATE TABLE reminders (
    user_id    INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    track      INTEGER NOT NULL,
    occasion   TEXT    NOT NULL,
    asked_at   INTEGER NOT NULL,           -- or when it was switched off
    refused    INTEGER NOT NULL DEFAULT 0,
    channel_id INTEGER NOT NULL DEFAULT 0, -- of their direct messages
    sent_at    INTEGER,
    due_at     INTEGER                     -- when to look at it again, or NULL for after the next post
) STRICT;
CREATE INDEX reminders_by_guild ON reminders (guild_id);
CREATE INDEX due_reminders ON reminders (due_at) WHERE due_at IS NOT NULL;

-- A result shows on its own post, and in the recap of the next. Results go in many ways, cascades among them, and each must be seen.
-- +goose StatementBegin
CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
    UPDATE live_messages SET changes = changes + 1, due_at = rest_until WHERE kind = 'daily' AND subject = new.post_id;
END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER result_changed AFTER UPDATE ON results BEGIN
    UPDATE live_messages SET changes = changes + 1, due_at = rest_until WHERE kind = 'daily' AND subject IN (old.post_id, (
        SELECT id FROM posts WHERE (guild_id, track) = (SELECT guild_id, track FROM posts WHERE id = old.post_id)
            AND day > (SELECT day FROM posts WHERE id = old.post_id) AND (posted_at IS NOT NULL OR id IN (SELECT post_id FROM outbox))
        ORDER BY day LIMIT 1));
END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER result_deleted AFTER DELETE ON results BEGIN
    UPDATE live_messages SET changes = changes + 1, due_at = rest_until WHERE kind = 'daily' AND subject IN (old.post_id, (
        SELECT id FROM posts WHERE (guild_id, track) = (SELECT guild_id, track FROM posts WHERE id = old.post_id)
            AND day > (SELECT day FROM posts WHERE id = old.post_id) AND (posted_at IS NOT NULL OR id IN (SELECT post_id FROM outbox))
        ORDER BY day LIMIT 1));
END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER game_ended AFTER UPDATE OF ending ON games WHEN new.ending != old.ending BEGIN
    UPDATE live_messages SET changes = changes + 1, due_at = rest_until
    WHERE kind = 'daily' AND subject IN (SELECT post_id FROM results WHERE game_id = new.id);
END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER name_added AFTER INSERT ON names BEGIN
    UPDATE live_messages SET changes = changes + 1, due_at = rest_until WHERE kind = 'daily' AND subject IN (
        SELECT (SELECT id FROM posts WHERE guild_id = new.guild_id AND track = tracks.track AND day IS NOT NULL ORDER BY day DESC LIMIT 1)
        FROM tracks WHERE tracks.guild_id = new.guild_id);
END;
-- +goose StatementEnd
