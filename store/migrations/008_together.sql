-- +goose Up
-- A shared board is a row of games whose user_id is 0. Its players are in its work, and these two tables find it.
CREATE TABLE parties (
    game_id    INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    act        INTEGER NOT NULL -- the request that started it, so that one which is delivered twice starts one
) STRICT;
CREATE INDEX parties_by_guild ON parties (guild_id);
CREATE INDEX parties_by_channel ON parties (channel_id, act);

-- Everyone who has joined a shared board, whether or not they are still playing.
CREATE TABLE seats (
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    used_at INTEGER NOT NULL,
    PRIMARY KEY (user_id, game_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_game ON seats (game_id);
