package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
)

type stalls struct {
	Scores   int `help:"Scores in the one large server." default:"650000"`
	Games    int `help:"Games of the player who is forgotten." default:"10000"`
	Requests int `help:"Requests that one player sends at once." default:"200"`
}

func (c *stalls) Validate() error {
	return errors.Join(within("scores", c.Scores, scoresEach, 5_000_000), within("games", c.Games, 1, 100_000), within("requests", c.Requests, 1, 1000))
}

// Each player of the large server has a score for all time, this month and the latest weeks, and a result on today's daily.
const scoresEach = 13

// siege is a bot with one large server, and bystanders in another who keep making moves.
type siege struct {
	*site
	large   server
	manager discordtest.Player
	veteran mover
	// hall has the bystanders' pages.
	hall *hall
}

func (c *stalls) Run(ctx context.Context, l *lab) error {
	s, err := c.prepare(ctx, l)
	if err != nil {
		return err
	}
	flooders, err := s.seatMovers(ctx, 2)
	if err != nil {
		return err
	}
	for _, job := range []struct {
		name string
		run  func(context.Context) error
	}{
		{"nothing", func(ctx context.Context) error { return sleep(ctx, time.Second) }},
		{"a backup", s.backUp},
		{"a second track", s.addTrack},
		{"a void", s.void},
		{"a flood from a page", func(ctx context.Context) error { return s.floodPage(ctx, flooders[0], c.Requests) }},
		{"a flood in the chat", func(ctx context.Context) error { return floodChat(ctx, flooders[1], c.Requests) }},
		{"/forget", s.forget},
		{"a purge", s.purge},
	} {
		if err := s.during(ctx, job.name, job.run); err != nil {
			return fmt.Errorf("%s: %w", job.name, err)
		}
	}
	s.none("moves sent again", int(s.hall.resent.Load()))
	return nil
}

func (c *stalls) prepare(ctx context.Context, l *lab) (*siege, error) {
	site, err := l.newSite(discordtest.Options{Lean: true, Patience: l.patience})
	if err != nil {
		return nil, err
	}
	s := &siege{site: site, hall: &hall{}}
	if s.hall.address, err = freeAddress(); err != nil {
		return nil, err
	}
	s.settings = []string{"SUDOKUBOT_WEB_ADDRESS=" + s.hall.address, "SUDOKUBOT_PUBLIC_URL=http://" + s.hall.address}
	bot, err := s.start(ctx)
	if err != nil {
		return nil, err
	}
	bystanders, err := s.seatMovers(ctx, 8) // so many that none runs out of allowance
	veterans, veteranErr := s.seatMovers(ctx, 1)
	if err := errors.Join(err, veteranErr); err != nil {
		return nil, err
	}
	s.veteran, s.large = veterans[0], server{discord: s.discord, Channel: veterans[0].Channel}
	s.manager = s.large.join(discordtest.ManageServer)
	for _, m := range bystanders {
		p, err := s.openPage(m)
		if err != nil {
			return nil, err
		}
		s.hall.pages = append(s.hall.pages, p)
	}
	if err := s.await(ctx, `SELECT count(*) >= ? FROM stock GROUP BY level ORDER BY count(*) LIMIT 1`, fullStock); err != nil {
		return nil, err
	}
	bot.kill()
	if err := s.fill(ctx, func(db *script) { c.enlarge(db, s.veteran.Player) }); err != nil {
		return nil, err
	}
	_, err = s.start(ctx)
	return s, err
}

// enlarge gives a player who has one open daily a long history, and their server a crowd.
func (c *stalls) enlarge(db *script, veteran discordtest.Player) {
	const (
		counted = `WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < ?1) `
		copies  = `INSERT INTO games (user_id, puzzle_id, kind, title, day, rating, givens, solution, work, ended_at, used_at, racing, ending, hints, checks, wrong, penalty) `
		rest    = `, title, day, rating, givens, solution, work, used_at, used_at - 1, 0, ?3, 0, 0, 0, 0 FROM `
	)
	guild, user := int64(veteran.Channel.Guild.ID), int64(veteran.User.ID)
	db.exec(`CREATE TEMP TABLE crowd AS `+counted+`SELECT n, 1e17 + n * 7919 % 100003 * 1e12 + n * 1024 AS id FROM counted`, c.Scores/scoresEach)
	db.exec(`CREATE TEMP TABLE model AS SELECT * FROM games WHERE user_id = ?`, user)
	db.exec(copies+`SELECT crowd.id, puzzle_id, kind`+rest+`crowd, model`, nil, nil, game.SolvedCopy)
	db.exec(counted+copies+`SELECT user_id, NULL, ?2`+rest+`counted, model`, c.Games, game.Pasted, game.SolvedCopy)
	db.exec(counted+`INSERT INTO times (user_id, level, seconds) SELECT ?2, ?3, 100 + n FROM counted`, c.Games, user, engine.Easy)
	db.exec(`REPLACE INTO results (post_id, user_id, game_id, status, seconds, points)
		SELECT posts.id, user_id, games.id, ?, 100 + games.id % 3000, 10 FROM posts JOIN games USING (puzzle_id)
		WHERE guild_id = ? AND (ending != 0 OR user_id = ?)`, game.Placed, guild, user)
	db.exec(`INSERT INTO names SELECT ?, id, 'Player' FROM crowd`, guild)
	db.exec(`INSERT INTO streaks SELECT ?, crowd.id, 1, 1, day FROM crowd, model`, guild)
	var today game.Day
	if db.err == nil {
		db.err = db.tx.QueryRowContext(db.ctx, `SELECT day FROM model`).Scan(&today)
	}
	for i := range scoresEach {
		period, day := []game.Period{game.AllTime, game.Month, game.Week}[min(i, 2)], today-game.Day(7*max(0, i-2))
		db.exec(`INSERT INTO scores SELECT ?, ?, ?, id, 10 + n * 7 % 500, 2, 200 + n * 13 % 900 FROM (SELECT * FROM crowd UNION ALL SELECT 0, ?)`, guild, period, period.First(day), user)
	}
}

func (s *siege) openPage(m mover) (*page, error) {
	client := &http.Client{Transport: &http.Transport{}}
	s.atEnd(client.CloseIdleConnections)
	return newPage(s.hall, m, client)
}

// during times the bystanders' moves for as long as a job runs.
func (s *siege) during(ctx context.Context, name string, job func(context.Context) error) (err error) {
	const pace = 20 * time.Millisecond
	began, ended := time.Now(), make(chan error, 1)
	go func() { ended <- job(ctx) }()
	var waits []time.Duration
	for running := true; running; {
		asked := time.Now()
		s.hall.pages[len(waits)%len(s.hall.pages)].move(ctx)
		waits = append(waits, time.Since(asked))
		select {
		case err = <-ended:
			running = false
		case <-time.After(pace):
		}
	}
	s.note(name, fmt.Sprintf("%v, with %d moves and a median of %v", time.Since(began).Round(time.Millisecond), len(waits), rounded(percentile(waits, 50))))
	s.inTime("slowest move during "+name, percentile(waits, 100), 100*time.Millisecond)
	return err
}

func (s *siege) await(ctx context.Context, query string, args ...any) error {
	_, err := poll(ctx, 250*time.Millisecond, s.patience, func() (bool, error) { return queryOne[bool](ctx, s.site, `SELECT coalesce((`+query+`), 0)`, args...) })
	return err
}

func (s *siege) backUp(ctx context.Context) error {
	return s.command(ctx, "backup", "copy.db").Run()
}

func (s *siege) addTrack(ctx context.Context) error {
	const scores = `SELECT sum(players) FROM score_bands`
	before, err := queryOne[int](ctx, s.site, scores)
	if err != nil {
		return err
	}
	reply, err := s.manager.Run(ctx, "setup", args{"channel": s.large.Channel, "track": "Second", "time": "23:59"})
	if err := saying("is set up", reply, err); err != nil {
		return err
	}
	return s.await(ctx, `SELECT (`+scores+`) = ?`, 2*before)
}

func (s *siege) void(ctx context.Context) error {
	reply, err := s.manager.Run(ctx, "manage void", args{"user": s.veteran.User})
	return saying("10 points", reply, err)
}

func (s *siege) forget(ctx context.Context) error {
	question, err := s.veteran.Run(ctx, "forget", nil)
	if err != nil {
		return err
	}
	reply, err := s.veteran.Press(ctx, question.Message, view.CustomID{Action: view.ActionForget, Args: []int64{1}}.String())
	return saying("Done", reply, err)
}

func (s *siege) purge(ctx context.Context) error {
	s.large.Guild.RemoveBot()
	if err := s.await(ctx, `SELECT count(*) FROM departures`); err != nil {
		return err
	}
	if err := s.withSQL(func(db *sql.DB) error {
		_, err := db.ExecContext(ctx, `UPDATE departures SET since = 0`)
		return err
	}); err != nil {
		return err
	}
	// It begins at the scheduler's next pass, within a minute.
	return s.await(ctx, `SELECT count(*) = 0 FROM departures`)
}

// floodPage first takes a board nearly to its limit with the moves that are slowest to fold, and then has it folded again and again.
func (s *siege) floodPage(ctx context.Context, m mover, requests int) error {
	p, err := s.openPage(m)
	if err != nil {
		return err
	}
	send := func(writer int, strokes ...string) error {
		_, err := p.request(ctx, http.MethodPost, "/strokes", fmt.Sprintf(`{"writer":"flood%d","first":1,"cursor":"","strokes":[%s]}`, writer, strings.Join(strokes, ",")))
		return err
	}
	moves := make([]string, board.MostMoves/board.DigitWeight-2)
	for n := range moves {
		moves[n] = fmt.Sprintf("[%d,%d,%d]", board.Place, p.cell, 1+n%9)
	}
	if err := send(0, `{"kind":"fill"}`, `{"kind":"play","moves":[`+strings.Join(moves, ",")+`]}`); err != nil {
		return err
	}
	const batch = 10
	atOnce(requests, func(i int) {
		_ = send(1+i, slices.Repeat([]string{`{"kind":"redo","target":"flood0:1"}`}, 1+i%4/3*batch)...) // a refusal is as good as an answer
	})
	return nil
}

func floodChat(ctx context.Context, m mover, requests int) error {
	atOnce(requests, func(i int) {
		// A refusal is as good as an answer.
		switch i % 4 {
		case 0:
			_, _ = m.Run(ctx, "stats", nil)
		case 1:
			_, _ = m.Run(ctx, "leaderboard", args{"period": "all"})
		case 2:
			_, _ = m.Press(ctx, m.keypad, "1")
		default:
			_, _ = m.Autocomplete(ctx, "daily", "track", "")
		}
	})
	return ctx.Err()
}

func atOnce(count int, do func(i int)) {
	var all sync.WaitGroup
	for i := range count {
		all.Go(func() { do(i) })
	}
	all.Wait()
}
