-- A race is known in any disguise, and the daily that runs during an upgrade is live.

-- +goose Up
ALTER TABLE posts ADD COLUMN fingerprint TEXT; -- what all the disguises of a server's race share

-- Each takes a search, so the races of long ago go without.
UPDATE posts SET fingerprint = (SELECT fingerprint_of(rules, solution) FROM puzzles WHERE puzzles.id = puzzle_id)
WHERE day IS NULL AND guild_id != 0 AND (
    posted_at > (SELECT max(posted_at) FROM posts WHERE day IS NULL) - 7 * 86400000
    OR id IN (SELECT id FROM posts WHERE day IS NULL AND guild_id != 0 ORDER BY id DESC LIMIT 5000));

CREATE INDEX races_by_fingerprint ON posts (fingerprint) WHERE fingerprint IS NOT NULL;

CREATE TEMP TABLE running AS
SELECT posts.id, role_id FROM tracks JOIN posts ON (posts.guild_id, posts.track, day) = (tracks.guild_id, tracks.track, last_day)
WHERE last_day >= (SELECT max(last_day) FROM tracks) - 2
    AND (message_id IS NOT NULL OR posts.id IN (SELECT post_id FROM outbox))
    AND posts.id NOT IN (SELECT subject FROM live_messages WHERE kind = 'daily');

UPDATE posts SET pinged_role = role_id FROM running WHERE running.id = posts.id;

INSERT INTO live_messages (kind, subject, guild_id, channel_id, message_id, made_at, shown, due_at)
SELECT 'daily', id, guild_id, channel_id, coalesce(message_id, 0), coalesce(posted_at, day * 86400000), 0,
    (SELECT 0 FROM results WHERE post_id = id LIMIT 1)
FROM running JOIN posts USING (id);

DROP TABLE running;
