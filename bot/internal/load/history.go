package main

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/logic"
)

// A history has the same seats every day, and each seat's holder solves that
// day's daily. Most seats change hands, so a longer history has more players.
const (
	solvesPerDay = 1000
	// largeSeats are in the one large server, and the rest in servers of smallSeats.
	largeSeats = 400
	smallSeats = 10
	// Every veteranEvery-th seat has had one holder from the start.
	veteranEvery = 20
)

// writeHistory stores so many days of solves, up to today, and returns each seat's present holder.
func (s *site) writeHistory(ctx context.Context, days int, zone *time.Location) (holders []discordtest.Player, err error) {
	today := game.DayOf(time.Now().In(zone))
	err = s.prefill(ctx, func(db *script) {
		db.exec(`CREATE TEMP TABLE seats (seat INTEGER PRIMARY KEY, guild_id INTEGER, holder INTEGER, stay INTEGER)`)
		random := s.random(0)
		var home server
		for seat := range solvesPerDay {
			if seat == 0 || seat >= largeSeats && seat%smallSeats == 0 {
				home = s.addServer()
				db.addGuild(home.settings(game.Schedule{Zone: zone}, today))
			}
			stay := 3 + random.IntN(58)
			if seat%veteranEvery == 0 {
				stay = days
			}
			holders = append(holders, home.join(0))
			db.exec(`INSERT INTO seats VALUES (?, ?, ?, ?)`, seat, int64(home.Guild.ID), int64(holders[seat].User.ID), stay)
		}
		db.addDays(today, days)
		db.addSolves(today)
		db.addTotals()
		// A full stock keeps the bot from searching for puzzles while it is timed.
		for _, level := range generator.Levels() {
			db.exec(`INSERT INTO stock (level, version, givens, solution, rating) SELECT ?, ?, givens, solution, rating FROM puzzles, seats WHERE id = ? AND seat < ?`,
				level, logic.Version, today, fullStock)
		}
	})
	return holders, err
}

// addDays gives each day a puzzle, whose ID is the day, and a post in every server.
func (s *script) addDays(today game.Day, days int) {
	s.exec(`CREATE TEMP TABLE days (day INTEGER PRIMARY KEY, start INTEGER, level INTEGER, points INTEGER, par INTEGER)`)
	s.exec(`CREATE TEMP TABLE periods (day INTEGER, period TEXT, first_day INTEGER, PRIMARY KEY (day, period))`)
	for day := today - game.Day(days) + 1; day <= today && s.err == nil; day++ {
		// No query reads the grids, so easy ones stand for every level.
		var made generator.Rated
		made, s.err = generator.Generate(s.ctx, uint64(day), generator.Request{Level: engine.Easy})
		level := game.NewTrack(0).LevelOn(day, generator.Levels())
		_, rating := level.Band()
		rules := game.RulesFor(level)
		s.exec(`INSERT INTO puzzles (id, hash, givens, solution, rating) VALUES (?, ?, ?, ?, ?)`, day, made.ID(), made.Givens.String(), made.Solution.String(), rating)
		s.exec(`INSERT INTO dailies (day, level, puzzle_id) VALUES (?1, ?2, ?1)`, day, level)
		s.exec(`INSERT INTO days VALUES (?, ?, ?, ?, ?)`, day, day.Date().UnixMilli(), level, rules.Points, int(rules.Par.Seconds()))
		for _, period := range []game.Period{game.Week, game.Month, game.AllTime} {
			s.exec(`INSERT INTO periods VALUES (?, ?, ?)`, day, period, period.First(day))
		}
	}
	s.exec(`
		INSERT INTO posts (guild_id, channel_id, puzzle_id, day, posted_at, message_id, shuffled)
		SELECT guild_id, channel_id, day, day, start, day, 1 FROM days CROSS JOIN tracks`)
}

// addSolves stores each solve as a game, a result and a time, in order of day.
func (s *script) addSolves(today game.Day) {
	s.exec(`
		CREATE TEMP TABLE solves AS
		SELECT *, base + base * par / max(par, seconds) AS points FROM (
			SELECT day, start, level, guild_id, par, points AS base,
				iif(?1 - day < stay, holder, (?1 - day) / stay * ?2 + seat) AS user_id,
				par / 2 + (seat * 7919 + day * 104729 + seat * day) % (2 * par) AS seconds
			FROM days CROSS JOIN seats)`, today, solvesPerDay)
	s.exec(`
		INSERT INTO games (id, user_id, kind, title, puzzle_id, day, rating, givens, solution, work,
			seen_at, opened_at, ended_at, used_at, racing, ending, hints, checks, wrong, penalty)
		SELECT solves.rowid, user_id, ?, '', day, day, rating, givens, solution, '{}',
			start, start, start + 1000 * seconds, start + 1000 * seconds, 0, ?, 0, 0, 0, 0
		FROM solves CROSS JOIN puzzles ON id = day`, game.Posted, game.SolvedCopy)
	s.exec(`
		INSERT INTO results (post_id, user_id, game_id, status, seconds, points)
		SELECT id, user_id, solves.rowid, ?, seconds, points FROM solves CROSS JOIN posts USING (guild_id, day)`, game.Placed)
	s.exec(`INSERT INTO times (user_id, level, puzzle_id, seconds) SELECT user_id, level, day, seconds FROM solves`)
}

// addTotals works out the running totals. A player's days are consecutive, so they are one streak.
func (s *script) addTotals() {
	s.exec(`
		INSERT INTO scores (guild_id, period, first_day, user_id, points, solves, seconds)
		SELECT guild_id, period, first_day, user_id, sum(points), count(*), sum(seconds) FROM solves CROSS JOIN periods USING (day) GROUP BY 1, 2, 3, 4`)
	s.exec(`
		INSERT INTO streaks (guild_id, user_id, length, best, last_day)
		SELECT guild_id, user_id, count(*), count(*), max(day) FROM solves GROUP BY 1, 2`)
	s.exec(`INSERT INTO records (user_id, level, solves, best) SELECT user_id, level, count(*), min(seconds) FROM solves GROUP BY 1, 2`)
}
