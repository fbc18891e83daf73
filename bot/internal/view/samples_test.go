package view

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/hint"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// These are messages in all their variants, most of which take a rare event to bring about. What users wrote in them has no letters.

const (
	sampleDay    game.Day = 20822
	samplePuzzle          = "....2.1...6..........76.32.2....95..347.........13....7....38.......5.61......9.4"
	sampleInvite          = "https://example.org/invite"
)

var (
	sampleTime = time.Date(2027, time.January, 4, 10, 0, 0, 0, time.UTC)
	sampleHelp = game.Help{Hints: 2, Checks: 1, Wrong: 1, Penalty: 3 * time.Minute}
)

func samplePosts(t *testing.T) []game.Post {
	p := game.Puzzle{Puzzle: solvedLine(t, samplePuzzle), Rating: 32}
	credit := game.Credit{Member: true, Title: "1*2", Setter: 7, SetterName: "_7_"}
	return []game.Post{
		{ID: 1, Guild: 1, Puzzle: p, Day: sampleDay, PostedAt: sampleTime, Shuffled: true, Thread: game.ThreadOpen, Message: 5},
		{ID: 2, Guild: 1, Puzzle: p, Day: sampleDay, PostedAt: sampleTime, Shuffled: true, Track: 1, TrackName: "*1*", Credit: credit},
		{ID: 3, Guild: 1, Puzzle: p, PostedAt: sampleTime, Race: 3, Credit: credit},
		{ID: 4, Guild: 1, Puzzle: p, PostedAt: sampleTime, Race: 4},
		{ID: 5, Puzzle: p, PostedAt: sampleTime},
	}
}

func postSamples(t *testing.T, w Writer) (all []Reply) {
	posts := samplePosts(t)
	lines := []game.Standing{
		{Place: 1, User: 1, Name: "*1", Solves: 2, Result: game.Result{Time: time.Hour, Help: sampleHelp, Points: 1}},
		{Place: 4, User: 2, Name: " ", Solves: 1, Result: game.Result{Time: time.Minute, Points: 20}},
		{User: 3, Result: game.Result{Status: game.Untimed}},
		{User: 4, Result: game.Result{Status: game.TooFast}},
	}
	boards := []game.Leaderboard{{}, {Players: 4, Lines: lines}, {Players: 99, Lines: lines[:1], Own: &lines[1]}, {Players: 4, Lines: lines, Own: &lines[2]}}
	for i, post := range posts {
		all = append(all, w.Race(post, i == 2).Announcing(post, game.Bulletin{Role: 9, Recap: game.Recap{Tally: game.Tally{Solved: 2, Podium: lines[:2]}}}), w.Solution(post), w.Voided(Player{ID: 7}, play.Struck{Post: post, Points: i}),
			w.Daily(play.Daily{Post: post, Over: i == 0, Struck: i == 1}, sampleTime).WithoutFiles(), w.notBegun(post))
		for _, board := range boards {
			for _, struck := range []bool{false, true} {
				all = append(all, w.Times(play.Times{Post: post, Leaderboard: board, Struck: struck}, Asker{Player: Player{ID: 7}, Alone: i%2 == 0}))
			}
		}
	}
	for _, period := range PointsPeriods {
		points := play.Points{Period: period, Day: sampleDay, Leaderboard: boards[2], Track: &game.Track{Name: "*1*"}, Overall: &lines[0]}
		all = append(all, w.Points(points, Asker{}))
	}
	for _, r := range []generator.Request{
		{Level: engine.Hard, Lowest: 30, Highest: 35, Fewest: 20, Most: 20, Symmetry: generator.NoSymmetry, Minimal: true},
		{Lowest: 30, Highest: engine.MaxRating, Fewest: 20, Most: engine.CellCount, Pattern: technique.Skyscraper, Symmetry: generator.Symmetries()[1]},
		{Lowest: 30, Highest: 30, Fewest: 20, Most: 22},
	} {
		all = append(all, w.Puzzle(posts[4]).MadeTo(r))
	}
	missed := []game.Archived{{Post: posts[0], Begun: true}, {Post: posts[1]}}
	return append(all, Message{Content: w.ThreadName(posts[1])}, w.SuggestRaces(posts[2:4]),
		w.Archive(play.Archive{}), w.Archive(play.Archive{Missed: missed, Total: 99, Live: sampleDay}))
}

func trackSamples(w Writer) (all []Reply) {
	vary := func(change func(*game.Track)) game.Track {
		track := game.NewTrack(1)
		track.Name, track.Channel, track.LastDay, track.TroubleDay = "*1*", 2, sampleDay, sampleDay
		change(&track)
		return track
	}
	tracks := []game.Track{
		vary(func(track *game.Track) {
			track.Shuffle, track.Thread, track.Role, track.Level = false, true, 9, engine.Easy
		}),
		vary(func(track *game.Track) { track.LastDay-- }),
		vary(func(track *game.Track) { track.NotBefore = sampleTime.Add(40 * time.Hour) }),
		vary(func(track *game.Track) { track.Trouble, track.TroubleDay = game.TroubleOutage, sampleDay-1 }),
	}
	for _, why := range []string{game.PausedByManager, game.PausedNoChannel, game.PausedNotAllowed, game.PausedWrongChannel, game.PausedRemoved} {
		tracks = append(tracks, vary(func(track *game.Track) { track.Paused = why }))
	}
	for _, why := range []game.Trouble{game.TroubleOutage, game.TroubleAutoMod, game.TroubleRefused, game.TroubleUnconfirmed, game.TroubleNoUploads} {
		tracks = append(tracks, vary(func(track *game.Track) { track.Trouble = why }))
	}
	for _, why := range []game.ThreadRefusal{
		game.ThreadNotAllowed, game.ThreadsFull, game.ThreadTitleBlocked, game.ThreadWrongChannel, game.ThreadPostGone, game.ThreadRefused,
	} {
		tracks = append(tracks, vary(func(track *game.Track) { track.ThreadRefusal = why }))
	}
	queue := make([]game.Queued, queuedOnPage+1)
	for i := range queue {
		queue[i] = game.Queued{Credit: game.Credit{Title: "1*2", Setter: game.UserID(i)}, Puzzle: game.Puzzle{Rating: 32}, Leaving: i == 0}
	}
	for i, track := range tracks {
		status := play.Track{Track: track, Resumed: i == 1, Queue: queue[:i%3]}
		all = append(all, w.Status(status, sampleTime), w.SettingsChanged(status, sampleTime, nil), w.noDailyNow(track, sampleTime), w.ConfirmRemove(status))
	}
	first := play.Track{Track: tracks[0], Others: []game.Track{tracks[1], tracks[3], tracks[4], tracks[len(tracks)-1]}, Queue: queue}
	every := Unchecked | SilentPing | CannotReadHistory | CannotThread | CannotGiveRoles
	first.Crown = game.Crown{Role: 1 << 62, Refusal: game.CrownNotAllowed}
	all = append(all, w.SeasonOver(crowdedSeason(tracks), first.Crown))
	return append(all, w.Settings(first, sampleTime, w.Warnings(every, first, sampleInvite)),
		w.Enqueued(first, sampleTime), w.Enqueued(play.Track{Track: tracks[1], Queue: queue[:1]}, sampleTime),
		w.Dequeued(first, 0, true), w.Dequeued(play.Track{Track: tracks[0]}, 0, false),
		w.WhichTrack([]game.Track{tracks[0], {Name: "*2*", Channel: 3}}, 2, func(game.TrackID) []int64 { return nil }),
		w.CouldNotPost(), w.NotAMember(sampleInvite), w.CannotSee(2, sampleInvite))
}

func gameSamples(t *testing.T, w Writer) (all []Reply) {
	var open []play.Listed
	for i, post := range samplePosts(t) {
		g := game.NewAttempt(7, post)
		g.ID, g.Help = 1, sampleHelp
		open = append(open, play.Listed{Game: g, Post: post, Used: sampleTime})
		table, keypad := play.Table{Game: g, Outcome: game.Outcome{Post: post, Place: i, Streak: i}}, game.Keypad{Pencil: i%2 == 0}
		keypad = []game.Keypad{keypad, keypad.AtBox(1), keypad.AtCell(0), keypad.AtCell(0), keypad.AtBox(1)}[i]
		printed, err := w.Printed(&g)
		if err != nil {
			t.Fatal(err)
		}
		table.Outcome.Result.Status = game.Status(i)
		wrong := play.WrongAnswer{Game: g, Answer: post.Puzzle.Givens, Slip: i == 1, Repeat: i == 2, BeforeCopy: i == 3}
		wrong.Answer[0], wrong.Answer[4] = 1, 1
		all = append(all, w.Checked(table, keypad, 1).WithWaysIn(Seat{}, sampleInvite, true), printed.WithoutFiles(), w.ConfirmGiveUp(&g, keypad),
			w.finished(table, 1), w.ShareCard(table, 1, "*1").KeptPrivate(), Message{Content: w.ShareText(table)}, w.wrongAnswer(&wrong))
	}
	for _, kind := range []game.Kind{game.Pasted, game.Practice, game.Draft} {
		g := open[4].Game
		g.Kind, g.Title = kind, "x-wing"
		open, all = append(open, play.Listed{Game: g, Used: sampleTime}), append(all, w.Table(play.Table{Game: g}, game.Keypad{}, 1))
	}
	puzzle := open[0].Post.Puzzle
	for _, err := range []error{
		&play.WrongAnswer{Game: open[3].Game, Answer: puzzle.Givens}, &play.WrongAnswer{Game: open[3].Game, Answer: puzzle.Solution},
		&play.WouldForfeit{}, &play.Withheld{Day: sampleDay}, &play.Unfetched{}, &play.NotInArchive{Day: sampleDay, Track: game.Track{Name: "*1*"}},
		&play.BadGrid{Flaw: play.Miscopied, Grid: engine.Grid{1, 1}, Cells: engine.AllCells()}, play.ErrTooManyTracks,
	} {
		m, _ := w.Refusal(err, sampleTime)
		all = append(all, m)
	}
	reading := Correction{Reading: play.Plain(puzzle.Givens)}
	reading.Unsure = puzzle.Givens.Filled()
	for _, reading.Keypad = range []game.Keypad{{}, reading.AtBox(1), reading.AtCell(4)} {
		all = append(all, w.Correcting(reading, nil))
		reading.Entries = reading.Unsure
	}
	stats := game.Stats{
		Levels: []game.LevelStats{{Level: engine.Easy, Solves: 2, Best: time.Minute, Median: time.Hour}, {Level: engine.Hard, Solves: 1}},
		Streak: 1, BestStreak: 3, Needed: map[string]int{"x-wing": 1},
		Recent: []game.Solve{{Level: engine.Easy, Time: time.Minute}, {Level: engine.Hard, Time: time.Hour}},
	}
	return append(all, w.Games(nil, 0, true), w.Games(open, 0, false), w.Games(open, 1, false), w.ConfirmHint(reading), w.Apology(errors.ErrUnsupported),
		w.Rated(play.Rated{Givens: puzzle.Givens, Profile: game.Profile{Rating: 65}, Stripped: true}).Offering(reading),
		w.RatingUnderWay(play.Wait{}), w.RatingUnderWay(play.Wait{AtLeast: 93, Ahead: 1}), w.HintUnderWay(play.Wait{Ahead: 2}, Seat{Game: 1}),
		w.Stats(Player{ID: 7}, game.Stats{}, coach.Course{}), w.Stats(Player{ID: 7}, stats, coach.Course{}).WithoutFiles(), w.SharedIn(2), w.CouldNotShare(1), w.NotLaunched(sampleInvite),
		w.ConfirmForget().OfferingToEndLinks(), w.Forgotten(), w.NotForgotten(), w.LinksEnded(),
		w.RateForm(), w.RateForm().TooLate, w.TypeForm(Seat{}, ""), w.Help(0), w.Help(1), w.Help(2), w.Help(3))
}

func hintSamples(t *testing.T, w Writer) (all []Reply) {
	puzzle := solvedLine(t, samplePuzzle)
	slip := puzzle.Givens
	slip[0] = puzzle.Solution[0]%9 + 1
	for way, grid := range []engine.Grid{puzzle.Givens, slip} {
		lesson, err := hint.Guide(t.Context(), puzzle, grid, nil, hint.Ask{})
		if err != nil {
			t.Fatal(err)
		}
		h := play.Hint{Lesson: lesson, Way: way, Paid: lesson.Pages[0].Grade, Price: time.Minute, WayPrice: time.Minute, Postable: true}
		h.Game.Help, h.BeforeCopy = sampleHelp, way == 1
		for number := range w.LessonPages(lesson) {
			all = append(all, w.Hint(h, number, game.Keypad{}), w.Spoiler(h, number))
		}
	}
	lesson, err := hint.KeyMoves(t.Context(), puzzle)
	if err != nil {
		t.Fatal(err)
	}
	for number := range w.LessonPages(lesson) {
		all = append(all, w.KeySteps(play.Hint{Lesson: lesson}, number))
	}
	return all
}

// crowdedSeason has a full page of firsts with the longest names, on every track.
func crowdedSeason(tracks []game.Track) game.SeasonResult {
	first := game.Standing{Place: 1, User: 1 << 62, Name: strings.Repeat("*", 32), Solves: 93, Result: game.Result{Points: 11160, Time: 139*time.Hour + time.Second}}
	season := game.SeasonResult{Season: game.SeasonOf(game.DayOf(sampleTime)), Podium: slices.Repeat([]game.Standing{first}, game.PageLines), Players: 50000}
	for _, track := range tracks {
		season.Tracks = append(season.Tracks, game.TrackPodium{Track: track, Podium: season.Podium})
	}
	return season
}
