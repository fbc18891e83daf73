-- Times are Unix milliseconds, days count from 1970-01-01, ratings are in
-- tenths, and grids are 81 characters with dots for blanks.

-- +goose Up
CREATE TABLE guilds (
    id          INTEGER PRIMARY KEY,
    channel_id  INTEGER NOT NULL,
    post_minute INTEGER NOT NULL,
    zone        TEXT    NOT NULL,
    level       INTEGER NOT NULL, -- 0 is the rising week
    role_id     INTEGER NOT NULL, -- 0 is no ping
    shuffle     INTEGER NOT NULL,
    last_day    INTEGER NOT NULL,
    paused      TEXT    NOT NULL, -- the reason, or empty
    refused_at  INTEGER,          -- set while the pause is for a refused post
    due_at      INTEGER NOT NULL DEFAULT 0 -- nothing is due before this
) STRICT;
CREATE INDEX guilds_by_due ON guilds (due_at) WHERE paused = '';

-- Servers that the bot has left, whose data is kept for a grace period.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    since    INTEGER NOT NULL,
    certain  INTEGER NOT NULL -- 0 if it was only missing from a list
) STRICT;

CREATE TABLE puzzles (
    id       INTEGER PRIMARY KEY,
    givens   TEXT    NOT NULL UNIQUE,
    solution TEXT    NOT NULL,
    rating   INTEGER NOT NULL
) STRICT;

CREATE TABLE dailies (
    day       INTEGER NOT NULL,
    level     INTEGER NOT NULL,
    puzzle_id INTEGER NOT NULL UNIQUE REFERENCES puzzles,
    PRIMARY KEY (day, level)
) STRICT, WITHOUT ROWID;

CREATE TABLE posts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL, -- 0 in a direct message
    channel_id INTEGER NOT NULL,
    puzzle_id  INTEGER NOT NULL REFERENCES puzzles,
    day        INTEGER,          -- NULL unless it is a daily
    posted_at  INTEGER,          -- NULL while nobody can have seen it
    message_id INTEGER,
    shuffled   INTEGER NOT NULL DEFAULT 0, -- the server's setting when it was posted
    UNIQUE (guild_id, day)
) STRICT;
CREATE INDEX posts_by_guild ON posts (guild_id);
CREATE INDEX direct_posts ON posts (channel_id) WHERE guild_id = 0;

-- Dailies that Discord has not yet confirmed.
CREATE TABLE outbox (
    post_id     INTEGER PRIMARY KEY REFERENCES posts ON DELETE CASCADE,
    tries       INTEGER NOT NULL,
    retry_at    INTEGER NOT NULL,
    doubt_since INTEGER,                       -- the first try that may have arrived
    doubt_in    TEXT    NOT NULL DEFAULT 'null' -- JSON: the channels of such tries
) STRICT;
CREATE INDEX outbox_by_time ON outbox (retry_at);

-- A move rewrites one row, and no index but games_by_use. IDs are never reused, as buttons carry them.
CREATE TABLE games (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id   INTEGER NOT NULL,
    kind      INTEGER NOT NULL,
    title     TEXT    NOT NULL,
    puzzle_id INTEGER REFERENCES puzzles, -- NULL unless it was posted
    day       INTEGER NOT NULL,           -- 0 unless it is a daily
    rating    INTEGER NOT NULL,
    givens    TEXT    NOT NULL,           -- the board's, which may be a private copy
    solution  TEXT    NOT NULL,
    work      TEXT    NOT NULL,           -- JSON: entries, marks and what can be undone
    seen_at   INTEGER,
    opened_at INTEGER,
    ended_at  INTEGER,
    used_at   INTEGER NOT NULL,
    racing    INTEGER NOT NULL,
    ending    INTEGER NOT NULL,
    hints     INTEGER NOT NULL,
    checks    INTEGER NOT NULL,
    wrong     INTEGER NOT NULL,
    penalty   INTEGER NOT NULL,           -- seconds
    UNIQUE (user_id, puzzle_id)
) STRICT;
CREATE INDEX games_by_use ON games (user_id, used_at);

CREATE TABLE submissions (
    id           INTEGER PRIMARY KEY,
    game_id      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    grid         TEXT    NOT NULL,
    correct      INTEGER NOT NULL,
    submitted_at INTEGER NOT NULL
) STRICT;
CREATE INDEX submissions_by_game ON submissions (game_id);

-- Positions that players asked about, which a hint's buttons name.
CREATE TABLE hints (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id   INTEGER NOT NULL,
    game_id   INTEGER NOT NULL, -- 0 if no game pays for it
    givens    TEXT    NOT NULL,
    entries   TEXT    NOT NULL,
    marks     TEXT    NOT NULL, -- JSON: null, or 81 bit sets
    technique TEXT    NOT NULL, -- empty for a mistake
    grade     INTEGER NOT NULL,
    UNIQUE (user_id, game_id, givens, entries, marks)
) STRICT;
CREATE INDEX hints_by_user ON hints (user_id);

-- A game on each post where its player met it. Deleting a server's posts leaves the games whole.
CREATE TABLE results (
    post_id INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    status  INTEGER NOT NULL,
    seconds INTEGER NOT NULL, -- with the penalty
    points  INTEGER NOT NULL,
    PRIMARY KEY (post_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_time ON results (post_id, status, seconds);
CREATE INDEX results_by_game ON results (game_id);

-- Running totals of results, so that a leaderboard never reads the history.
CREATE TABLE scores (
    guild_id  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    period    TEXT    NOT NULL,
    first_day INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    solves    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, period, first_day, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_by_points ON scores (guild_id, period, first_day, points DESC);
CREATE INDEX scores_by_user ON scores (user_id);

-- How many rows of scores fall in each band of 16 points, so that finding a
-- place or a late page never counts the players one by one. Triggers keep it.
CREATE TABLE score_bands (
    guild_id  INTEGER NOT NULL,
    period    TEXT    NOT NULL,
    first_day INTEGER NOT NULL,
    top       INTEGER NOT NULL, -- the most points in the band
    players   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, period, first_day, top)
) STRICT, WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN
    INSERT INTO score_bands VALUES (new.guild_id, new.period, new.first_day, new.points | 15, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
END;
CREATE TRIGGER score_changed AFTER UPDATE ON scores BEGIN
    INSERT INTO score_bands VALUES (new.guild_id, new.period, new.first_day, new.points | 15, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
    UPDATE score_bands SET players = players - 1
    WHERE (guild_id, period, first_day, top) = (old.guild_id, old.period, old.first_day, old.points | 15);
    DELETE FROM score_bands
    WHERE (guild_id, period, first_day, top) = (old.guild_id, old.period, old.first_day, old.points | 15) AND players = 0;
END;
CREATE TRIGGER score_deleted AFTER DELETE ON scores BEGIN
    UPDATE score_bands SET players = players - 1
    WHERE (guild_id, period, first_day, top) = (old.guild_id, old.period, old.first_day, old.points | 15);
    DELETE FROM score_bands
    WHERE (guild_id, period, first_day, top) = (old.guild_id, old.period, old.first_day, old.points | 15) AND players = 0;
END;
-- +goose StatementEnd

CREATE TABLE streaks (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    length   INTEGER NOT NULL,
    best     INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX streaks_by_user ON streaks (user_id);

-- Running totals for statistics.
CREATE TABLE records (
    user_id INTEGER NOT NULL,
    level   INTEGER NOT NULL,
    solves  INTEGER NOT NULL,
    best    INTEGER, -- seconds; NULL while no solve was timed
    PRIMARY KEY (user_id, level)
) STRICT, WITHOUT ROWID;

-- Timed solves, in order. Statistics read only the latest few.
CREATE TABLE times (
    id        INTEGER PRIMARY KEY,
    user_id   INTEGER NOT NULL,
    level     INTEGER NOT NULL,
    puzzle_id INTEGER REFERENCES puzzles,
    seconds   INTEGER NOT NULL
) STRICT;
CREATE INDEX times_by_user ON times (user_id);
CREATE INDEX times_by_level ON times (user_id, level);
CREATE INDEX times_by_puzzle ON times (puzzle_id, seconds);

-- Finished ratings of pasted puzzles.
CREATE TABLE ratings (
    givens  TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    rating  INTEGER NOT NULL,
    hardest TEXT    NOT NULL,
    path    TEXT    NOT NULL -- JSON
) STRICT;

-- Puzzles that nobody has seen yet.
CREATE TABLE stock (
    id       INTEGER PRIMARY KEY,
    level    INTEGER NOT NULL,
    version  INTEGER NOT NULL, -- of the rater
    givens   TEXT    NOT NULL,
    solution TEXT    NOT NULL,
    rating   INTEGER NOT NULL
) STRICT;

-- A form is a puzzle's canonical grid, which all its disguises share.
CREATE TABLE daily_forms (
    form TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- What /generate has handed out, and where.
CREATE TABLE served_forms (
    form     TEXT    NOT NULL,
    place_id INTEGER NOT NULL, -- a server, or a direct message's channel
    PRIMARY KEY (form, place_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX served_forms_by_place ON served_forms (place_id);
