package game_test

import (
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
	"github.com/sudokubot/sudokubot/engine/game"
)

func minute(n int) time.Time { return monday.Date().Add(time.Duration(n) * time.Minute) }

func disguise(p engine.Puzzle, seed uint64) engine.Puzzle {
	transform := engine.RandomTransform(rand.New(rand.NewPCG(seed, 0)))
	return transform.Apply(p)
}

// daily is hard: 30 points, a par of 20 minutes, a unit of 2 minutes and a floor of 90 seconds.
func daily(t *testing.T, shuffled bool, posted int) game.Post {
	return game.Post{ID: 1, Guild: 1, Day: monday, Puzzle: example(t), PostedAt: minute(posted), Shuffled: shuffled}
}

// playing has met the post, and pressed Play at minute 60.
func playing(post game.Post) *game.Game {
	g := game.NewAttempt(7, post)
	g.Meet(post)
	if post.Shuffled {
		g.Open(disguise(post.Puzzle.Puzzle, 1), minute(60))
	} else {
		g.Open(post.Puzzle.Puzzle, minute(60))
	}
	return &g
}

func TestHowASolveCountsInEachServer(t *testing.T) {
	shuffled, plain, race := daily(t, true, 0), daily(t, false, 30), daily(t, false, 30)
	race.Day = 0
	for name, c := range map[string]struct {
		began, scored game.Post
		original      bool
		solved        time.Time
		over          bool
		status        game.Status
		time          time.Duration
		points        int
	}{
		"a copy is timed from Play":            {shuffled, shuffled, false, minute(70), false, game.Placed, 10 * time.Minute, 60},
		"past par the bonus shrinks":           {shuffled, shuffled, false, minute(100), false, game.Placed, 40 * time.Minute, 45},
		"the posted grid only turns up":        {shuffled, shuffled, true, minute(70), false, game.Untimed, 70 * time.Minute, 30},
		"too fast earns no place":              {shuffled, shuffled, false, minute(61), false, game.TooFast, time.Minute, 30},
		"late earns nothing":                   {shuffled, shuffled, false, minute(70), true, game.Late, 10 * time.Minute, 0},
		"unshuffled is timed from the post":    {plain, plain, false, minute(70), false, game.Placed, 40 * time.Minute, 45},
		"unshuffled has no place among copies": {plain, shuffled, false, minute(70), false, game.Untimed, 70 * time.Minute, 30},
		"a copy keeps its clock anywhere":      {shuffled, plain, false, minute(70), false, game.Placed, 10 * time.Minute, 60},
		"the first sight of the grid counts":   {shuffled, plain, true, minute(80), false, game.Placed, 80 * time.Minute, 37},
		"a race earns no points":               {race, race, false, minute(70), false, game.Placed, 40 * time.Minute, 0},
	} {
		g := playing(c.began)
		g.Meet(c.scored)
		g.Open(disguise(g.Original.Puzzle, 2), c.solved) // a second Play deals nothing new
		answer := g.Board.Solution
		if c.original {
			answer = g.Original.Solution
		}
		g.Answer(answer, c.solved)
		if got, want := game.Score(c.scored, g.Attempt, c.over), (game.Result{Status: c.status, Time: c.time, Points: c.points}); got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestPenaltiesDoNotLiftATimeOverTheFloor(t *testing.T) {
	post := daily(t, true, 0)
	g := playing(post)
	g.TakeHint(game.Hint{Grade: 3})
	g.Answer(g.Board.Solution, minute(61))
	if got := game.Score(post, g.Attempt, false); got.Status != game.TooFast || got.Time != 7*time.Minute || g.Timed() {
		t.Errorf("got %+v", got)
	}
}

func TestHelpIsChargedOnceAndUndoRefundsNothing(t *testing.T) {
	g := playing(daily(t, true, 0))
	wantUnits := func(what string, units int) {
		t.Helper()
		if g.Penalty != time.Duration(units)*2*time.Minute {
			t.Fatalf("after %s the penalty is %v, want %d units", what, g.Penalty, units)
		}
	}
	g.Check()
	wantUnits("checking nothing", 0)
	g.TakeHint(game.Hint{Grade: 1})
	g.TakeHint(game.Hint{Grade: 1})
	g.TakeHint(game.Hint{Grade: 3})
	g.TakeHint(game.Hint{Grade: 2})
	wantUnits("three grades", 3)

	var guesses []board.Move
	for c := range g.Board.Empty().All() {
		guesses = append(guesses, board.Move{Cell: c, Digit: g.Board.Solution[c]%9 + 1})
	}
	if err := g.Edit(minute(60), func(b *game.Board) error { return b.Play(guesses[:10]...) }); err != nil {
		t.Fatal(err)
	}
	g.Check()
	g.Check()
	wantUnits("checking ten guesses", 14)
	if undone, err := g.Undo(g.Board.Log[0].ID, minute(60)); !undone {
		t.Fatal(err)
	}
	unfinished := g.Board.Solution
	unfinished[g.Board.Empty().First()] = engine.Blank
	g.Answer(unfinished, minute(62))
	wantUnits("undoing, and a wrong answer", 16)
	if want := (game.Help{Hints: 1, Checks: 1, Wrong: 1, Penalty: g.Penalty}); g.Help != want {
		t.Errorf("got %+v", g.Help)
	}
}

func TestAHintTestsGuessesNoMoreCheaplyThanACheck(t *testing.T) {
	g := playing(daily(t, true, 0))
	g.TakeHint(game.Hint{Grade: 1, Mistakes: 10})
	g.TakeHint(game.Hint{Grade: 2, Mistakes: 10})
	if want := 24 * time.Minute; g.Penalty != want {
		t.Errorf("two grades about ten mistakes cost %v, want %v", g.Penalty, want)
	}
}

func TestNothingChangesAGameThatIsOver(t *testing.T) {
	post := daily(t, true, 0)
	for ending, end := range map[game.Ending]func(*game.Game){
		game.GaveUp:     func(g *game.Game) { g.GiveUp(minute(70)) },
		game.SolvedCopy: func(g *game.Game) { g.Answer(g.Board.Solution, minute(70)) },
	} {
		g := playing(post)
		end(g)
		want := g.Attempt
		g.Answer(g.Board.Givens, minute(71))
		g.Answer(g.Board.Solution, minute(72))
		g.Answer(g.Original.Solution, minute(73))
		g.TakeHint(game.Hint{Grade: 3})
		g.GiveUp(minute(74))
		g.Meet(daily(t, false, -600))
		err := g.Edit(minute(75), func(b *game.Board) error { return b.Fill(game.Position{Grid: b.Solution}) })
		if g.Attempt != want || g.Ending != ending || !errors.Is(err, game.ErrEnded) || !post.ShowsSolution(g.Attempt, minute(75)) {
			t.Errorf("got %+v and %v, want %+v", g.Attempt, err, want)
		}
	}
}

func TestASolutionOpensToAllOnlyWhenNoServerCanStillScoreIt(t *testing.T) {
	post, end := daily(t, true, 0), monday.OverEverywhere()
	last := game.Schedule{At: 23*60 + 59, Zone: time.FixedZone("", -12*3600)}.Start(monday + 1)
	if end.Sub(last) != time.Minute {
		t.Errorf("the last server's day ends at %v, and everyone's at %v", last, end)
	}
	for now, over := range map[time.Time]bool{minute(0): false, last: false, end: true} {
		if post.ShowsSolution(game.Attempt{}, now) != over || post.Over(monday, now) != over || (game.OldestLiveDay(now) > monday) != over {
			t.Errorf("at %v the day should be over: %v", now, over)
		}
	}
	if !post.Over(monday+1, minute(1)) {
		t.Error("the server's next post does not end the day")
	}
}

func TestAPasteIsRecognisedHoweverItIsFilledOrDisguised(t *testing.T) {
	post := daily(t, true, 0)
	own := disguise(post.Puzzle.Puzzle, 1)
	contests := []game.Contest{{Post: post, Copy: own}}
	for _, form := range []engine.Puzzle{post.Puzzle.Puzzle, own} {
		wrong, altered, blank := form.Givens, form.Solution, engine.AllCells().AndNot(form.Givens.Filled()).First()
		wrong[blank] = form.Solution[blank]%9 + 1
		altered[form.Givens.Filled().First()] = engine.Blank
		for _, grid := range []engine.Grid{form.Givens, wrong, altered} {
			if _, got, ok := game.Recognise(contests, game.NewSample(engine.Rules{}, grid, engine.Puzzle{})); !ok || got != form {
				t.Errorf("%v was not recognised", grid)
			}
		}
	}
	friends := disguise(post.Puzzle.Puzzle, 2)
	copy(friends.Givens[:20], friends.Solution[:])
	_, _, direct := game.Recognise(contests, game.NewSample(engine.Rules{}, friends.Givens, engine.Puzzle{}))
	if _, unmasked := game.Unmask(contests, friends, game.Fingerprint); direct || !unmasked {
		t.Errorf("a friend's copy: recognised %v, unmasked %v", direct, unmasked)
	}
	var other engine.Puzzle
	for c := range engine.AllCells().All() {
		other.Solution[c] = engine.Digit((c.Row()*3+c.Row()/3+c.Column())%9 + 1)
	}
	_, _, direct = game.Recognise(contests, game.NewSample(engine.Rules{}, other.Solution, engine.Puzzle{}))
	if _, unmasked := game.Unmask(contests, other, game.Fingerprint); direct || unmasked {
		t.Error("another puzzle was taken for the daily")
	}
}

func TestDealingInsistsOnTheRatingAndGivesUp(t *testing.T) {
	p, random, tries := example(t), rand.New(rand.NewPCG(1, 1)), 0
	var last engine.Puzzle
	dealt, ok := game.Deal(t.Context(), p, random, func(disguised engine.Puzzle) engine.Rating {
		last, tries = disguised, tries+1
		return engine.Rating(29 + tries)
	})
	if !ok || tries != 3 || dealt != last || dealt.Canonical() != p.Canonical() || game.Fits(dealt.Givens, p.Solution) {
		t.Errorf("dealt %v after %d tries", dealt.Givens, tries)
	}
	if _, ok := game.Deal(t.Context(), p, random, func(engine.Puzzle) engine.Rating { return 0 }); ok {
		t.Error("an unrated copy was dealt")
	}
}

func TestAStreakCountsPostsAndNotDates(t *testing.T) {
	s := game.Streak{}.With(10, 0).With(11, 10).With(15, 11) // nothing was posted from 12 to 14
	if s != (game.Streak{Length: 3, Best: 3, Last: 15}) || s.Current(11) != 3 || s.Current(15) != 3 || s.Current(16) != 0 {
		t.Errorf("got %+v", s)
	}
	if s = s.With(17, 16); s != (game.Streak{Length: 1, Best: 3, Last: 17}) {
		t.Errorf("after a missed day, got %+v", s)
	}
}
