package game

import (
	"time"

	"github.com/sudokubot/sudokubot/engine"
)

// Status says how a solve counts on a post. The numbers are stored, and sort a leaderboard.
type Status uint8

// The statuses. Those up to TooFast are listed, earn points and keep a streak.
const (
	// Placed is ranked by time.
	Placed Status = iota
	// Untimed is a solve of the posted grid where private copies are ranked, or of a member's puzzle that the player had beforehand.
	Untimed
	// TooFast is quicker than a person could be.
	TooFast
	// Late is a daily that was solved after its day.
	Late
	// Voided was struck by a manager.
	Voided
	// Pending stands for a player who has met the post and not solved it.
	Pending
	// Barred is a second go, by a player who deleted their data after the first.
	Barred
)

// Listed reports whether a solve is on its post's leaderboard.
func (s Status) Listed() bool { return s <= TooFast }

// EarnsOn reports whether a solve earns points and keeps a streak.
func (s Status) EarnsOn(post Post) bool { return post.IsDaily() && s.Listed() }

// Stands reports whether a solve counts for anything on its post: a struck one and a second go do not.
func (s Status) Stands() bool { return s != Voided && s != Barred }

// Result is what a solve is worth on one post.
type Result struct {
	Status Status
	// Time is in whole seconds, and includes the penalty.
	Time time.Duration
	Help
	Points int
}

// Score rates a solved attempt on a post, whose day may be over. Points depend
// on nobody else's time, so a total never needs to be revised.
func Score(post Post, a Attempt, over bool) Result {
	rules := post.Puzzle.Stakes()
	result := Result{Time: a.Time(), Help: a.Help}
	switch {
	case over:
		result.Status = Late
	case post.TimedFromPlay() && a.Ending != SolvedCopy:
		result.Status = Untimed
	case a.clock() < rules.Floor:
		result.Status = TooFast
	}
	if result.Status.EarnsOn(post) {
		result.Points = rules.Points
		if result.Status == Placed {
			result.Points += int(time.Duration(rules.Points) * rules.Par / max(rules.Par, result.Time))
		}
	}
	return result
}

// ScoreOn is Score, but that whoever had a member's puzzle beforehand is only listed, with no place and no points,
// and that a second go is not listed at all.
func (g *Game) ScoreOn(post Post, over bool) Result {
	result := Score(post, g.Attempt, over)
	switch {
	case g.Barred:
		result.Status, result.Points = Barred, 0
	case result.Status.Listed() && g.HadBefore(post):
		result.Status, result.Points = Untimed, 0
	}
	return result
}

// HadBefore reports whether the player of a solved game came by a member's puzzle other than through this post.
func (g *Game) HadBefore(post Post) bool {
	return post.Credit.Member && (g.Spoilt || post.Credit.Names(g.User) || !g.SeenAt.Equal(post.PostedAt))
}

// MostGivens is more than the easiest published puzzles have. A fuller grid is the end of a game, not a puzzle.
const MostGivens = 50

// TooFull reports whether more of a grid is given than MostGivens is of a classic one.
func TooFull(p engine.Puzzle) bool {
	return p.Givens.Filled().Count()*engine.CellCount > MostGivens*p.Rules.Cells().Count()
}

// Counted reports whether a game is a solve for the player's statistics.
func (g *Game) Counted() bool {
	return g.Solved() && (g.Competes() || g.Kind == Pasted) && !g.Spoilt && !g.Barred && !TooFull(g.Original.Puzzle) && !Unchecked(g.Original.Puzzle)
}

// Timed reports whether a counted solve also has a time that can be set beside others.
func (g *Game) Timed() bool {
	return g.Counted() && (g.Ending == SolvedCopy || g.Racing || g.Kind == Duelled || g.Kind == Pasted) &&
		g.clock() >= g.Original.Stakes().Floor
}

// Rivalled reports whether a timed solve is set beside other people's. Once a daily's solution is public, a time is the player's own.
func (g *Game) Rivalled() bool {
	return g.Timed() && (g.Day == 0 || g.EndedAt.Before(g.Day.OverEverywhere()))
}

// ResultAs returns a solved game's result, given how it was scored.
func (g *Game) ResultAs(status Status, points int) Result {
	return Result{Status: status, Time: g.Time(), Help: g.Help, Points: points}.AsItStands()
}

// AsItStands takes the points off a result that does not stand.
func (r Result) AsItStands() Result {
	if !r.Status.Stands() {
		r.Points = 0
	}
	return r
}

// Outcome is where a solved game stands.
type Outcome struct {
	// Post is where Result and Place hold. Its ID is 0 if the game was met in none.
	Post   Post
	Result Result
	// Place is 0 unless the result is Placed.
	Place  int
	Streak int
	// Rivals counts the puzzle's other timed solves in all servers, and Beaten the slower of them.
	Rivals, Beaten int
	// Median is that of the post's placed times, and Usual that of the player's earlier ones at its level. Either may be 0 for none.
	Median, Usual time.Duration
}
