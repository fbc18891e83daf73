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
    last_day    INTEGER NOT NULL,
    paused      TEXT    NOT NULL  -- the reason, or empty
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
    UNIQUE (guild_id, day)
) STRICT;
CREATE INDEX posts_by_guild ON posts (guild_id);
CREATE INDEX direct_posts ON posts (channel_id) WHERE guild_id = 0;

-- Dailies that Discord has not yet confirmed.
CREATE TABLE outbox (
    post_id  INTEGER PRIMARY KEY REFERENCES posts ON DELETE CASCADE,
    tries    INTEGER NOT NULL,
    retry_at INTEGER NOT NULL
) STRICT;
CREATE INDEX outbox_by_time ON outbox (retry_at);

CREATE TABLE attempts (
    user_id    INTEGER NOT NULL,
    puzzle_id  INTEGER NOT NULL REFERENCES puzzles,
    started_at INTEGER NOT NULL,
    solved_at  INTEGER,
    wrong      INTEGER NOT NULL,
    PRIMARY KEY (user_id, puzzle_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE submissions (
    id           INTEGER PRIMARY KEY,
    post_id      INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    user_id      INTEGER NOT NULL,
    grid         TEXT    NOT NULL,
    correct      INTEGER NOT NULL,
    submitted_at INTEGER NOT NULL
) STRICT;
CREATE INDEX submissions_by_post ON submissions (post_id);
CREATE INDEX submissions_by_user ON submissions (user_id);

CREATE TABLE results (
    post_id INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    wrong   INTEGER NOT NULL,
    points  INTEGER NOT NULL,
    ranked  INTEGER NOT NULL,
    PRIMARY KEY (post_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_time ON results (post_id, ranked, seconds);
CREATE INDEX results_by_user ON results (user_id);

-- Running totals of results, so that a leaderboard never reads the history.
CREATE TABLE scores (
    guild_id  INTEGER NOT NULL,
    period    TEXT    NOT NULL,
    first_day INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    solves    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, period, first_day, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_by_points ON scores (guild_id, period, first_day, points DESC);

-- Finished ratings of pasted puzzles.
CREATE TABLE ratings (
    givens  TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    rating  INTEGER NOT NULL,
    hardest TEXT    NOT NULL,
    path    TEXT    NOT NULL -- JSON
) STRICT;

-- Positions that buttons refer to, being too long for a button's ID.
CREATE TABLE positions (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    grid  TEXT NOT NULL,
    marks TEXT NOT NULL, -- JSON: null, or 81 bit sets
    UNIQUE (grid, marks)
) STRICT;
