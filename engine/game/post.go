package game

import (
	"time"

	"github.com/sudokubot/sudokubot/engine"
)

// Puzzle is a puzzle of the bot's own, with its rating.
type Puzzle struct {
	engine.Puzzle
	Rating engine.Rating
}

// Level returns the band of the puzzle's rating.
func (p Puzzle) Level() engine.Level { return p.Rating.Level() }

// Post is a puzzle as it appeared in one server or direct message.
type Post struct {
	ID      PostID
	Guild   GuildID
	Channel ChannelID
	Puzzle  Puzzle
	// Day is zero unless the post is a daily.
	Day Day
	// PostedAt is when players could first see it.
	PostedAt time.Time
}

// IsDaily tells a daily from a puzzle that somebody asked for.
func (p Post) IsDaily() bool { return p.Day != 0 }

// Closest returns the post that a grid is an answer to. It allows for a few
// mistyped givens: by chance, a grid agrees with only one given in nine.
func Closest(posts []Post, answer engine.Grid) (closest Post, found bool) {
	fewest := engine.CellCount
	for _, post := range posts {
		givens := post.Puzzle.Givens
		changed := changedGivens(givens, answer).Count()
		if changed < fewest && changed*4 <= givens.Filled().Count() {
			closest, found, fewest = post, true, changed
		}
	}
	return closest, found
}
