-- +goose Up

-- Equal points are ordered by total time.
ALTER TABLE scores ADD COLUMN seconds INTEGER NOT NULL DEFAULT 0;

DROP INDEX scores_by_points;
DROP TRIGGER score_changed;
-- +goose StatementBegin
CREATE TRIGGER score_changed AFTER UPDATE OF points ON scores BEGIN
    INSERT INTO score_bands VALUES (new.guild_id, new.period, new.first_day, new.points | 15, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
    UPDATE score_bands SET players = players - 1
    WHERE (guild_id, period, first_day, top) = (old.guild_id, old.period, old.first_day, old.points | 15);
    DELETE FROM score_bands
    WHERE (guild_id, period, first_day, top) = (old.guild_id, old.period, old.first_day, old.points | 15) AND players = 0;
END;
-- +goose StatementEnd

-- A solve with no place counts as par. It earned its level's points and no more, which tell the level.
WITH solves AS (
    SELECT guild_id, track, day, user_id,
        iif(status = 0, seconds, 60 * CASE points WHEN 10 THEN 5 WHEN 20 THEN 10 WHEN 30 THEN 20 WHEN 40 THEN 30 WHEN 50 THEN 45 ELSE 90 END) AS seconds
    FROM results JOIN posts ON posts.id = post_id WHERE status <= 2 AND points > 0
), totals AS (
    SELECT guild_id, user_id, sum(seconds) AS seconds,
        periods.column1 || iif(shares.column1, '/' || track, '') AS period,
        CASE periods.column1
            WHEN 'week' THEN day - (day + 3) % 7
            WHEN 'month' THEN unixepoch(day * 86400, 'unixepoch', 'start of month') / 86400
            ELSE 0
        END AS first_day
    FROM solves CROSS JOIN (VALUES ('week'), ('month'), ('all')) periods CROSS JOIN (VALUES (0), (1)) shares
    GROUP BY guild_id, period, first_day, user_id
)
UPDATE scores SET seconds = totals.seconds FROM totals
WHERE (scores.guild_id, scores.period, scores.first_day, scores.user_id) = (totals.guild_id, totals.period, totals.first_day, totals.user_id);

CREATE INDEX scores_by_points ON scores (guild_id, period, first_day, points DESC, seconds);

-- A month in which a server's players have won points.
CREATE TABLE seasons (
    guild_id    INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    first_day   INTEGER NOT NULL,
    state       INTEGER NOT NULL, -- 0 while it runs, 1 once it has ended, and 2 once that needs no announcing
    due_at      INTEGER NOT NULL, -- when to see to it next
    tries       INTEGER NOT NULL DEFAULT 0,
    doubt_in    INTEGER NOT NULL DEFAULT 0, -- the channel in which a try may have arrived
    doubt_since INTEGER,
    PRIMARY KEY (guild_id, first_day)
) STRICT, WITHOUT ROWID;
CREATE INDEX seasons_by_due ON seasons (state, due_at) WHERE state < 2;

-- Only a server's latest month is still to be announced.
INSERT INTO seasons (guild_id, first_day, state, due_at)
SELECT guild_id, first_day, iif(first_day = max(first_day) OVER (PARTITION BY guild_id), 0, 2), 0
FROM (SELECT DISTINCT guild_id, first_day FROM score_bands WHERE period = 'month' AND guild_id IN (SELECT id FROM guilds));

-- The role for a server's champion.
CREATE TABLE crowns (
    guild_id INTEGER PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
    role_id  INTEGER NOT NULL, -- 0 is none
    refusal  TEXT    NOT NULL DEFAULT '',
    due_at   INTEGER,          -- NULL while it is on the right people
    revision INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX crowns_by_due ON crowns (due_at) WHERE due_at IS NOT NULL;

-- Those whom the bot has given one.
CREATE TABLE champions (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    role_id  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX champions_by_user ON champions (user_id);
