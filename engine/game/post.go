package game

import (
	"cmp"
	"time"

	"github.com/sudokubot/sudokubot/engine"
)

// Puzzle is a puzzle with how hard it is, and what its setter said of it.
type Puzzle struct {
	engine.Puzzle
	// Rating is a classic puzzle's. Any other has none, and is Graded instead.
	Rating engine.Rating
	Graded engine.Level
	About  About
}

// About is what came with a pasted variant. It is a stranger's text, and no part of what tells one puzzle from another.
type About struct {
	Title  string `json:"title,omitempty"`
	Author string `json:"author,omitempty"`
	// ShortLink is the one that a guest came by, if any. It brings the solution.
	ShortLink string `json:"shortLink,omitempty"`
	// Level is a guest's, by the word of whoever posted it. Two servers may differ on it.
	Level engine.Level `json:"level,omitempty"`
}

// Level returns the puzzle's grade, or else the band of its rating. A guest has none unless it was given one.
func (p Puzzle) Level() engine.Level {
	if p.Rules.IsGuest() {
		return p.About.Level
	}
	return cmp.Or(p.Graded, p.Rating.Level())
}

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
	// Shuffled says that only private copies are ranked by time. Otherwise it is a race from the post.
	Shuffled bool

	// Track, TrackName, Message and Thread are a daily's. TrackName is any text, or empty.
	Track     TrackID
	TrackName string
	Message   MessageID
	Thread    Thread
	// Race numbers a server's other posts, from 1.
	Race   int
	Credit Credit
}

// IsDaily tells a daily from a puzzle that somebody asked for.
func (p Post) IsDaily() bool { return p.Day != 0 }

// Hidden reports whether its grid is shown only by Play, which starts the clock. A variant cannot be disguised as a classic
// puzzle can, and all servers share a daily, so that holds with shuffle off too.
func (p Post) Hidden() bool { return p.IsDaily() && !p.Puzzle.Rules.Classic() }

// TimedFromPlay reports whether a player's clock starts with their board, and not with the post.
func (p Post) TimedFromPlay() bool { return p.Shuffled || p.Hidden() }

// Over reports whether a daily's day has ended, given the latest day that its track has posted.
func (p Post) Over(latest Day, now time.Time) bool {
	return p.IsDaily() && (latest > p.Day || !now.Before(p.Day.OverEverywhere()))
}

// ShowsSolution reports whether a player with this attempt may see the post's solution.
func (p Post) ShowsSolution(a Attempt, now time.Time) bool {
	return a.Ended() || p.IsDaily() && !now.Before(p.Day.OverEverywhere())
}

// GuardedSince returns when the oldest race was posted that is still known for what it is away from its server.
func GuardedSince(now time.Time) time.Time { return now.Add(-7 * 24 * time.Hour) }

// SeenFrom returns what a server may know of a post: only the puzzle, unless it has appeared there.
func (p Post) SeenFrom(guild GuildID) Post {
	if p.Guild == guild && !p.PostedAt.IsZero() {
		return p
	}
	p.Puzzle.About = About{}
	return Post{Puzzle: p.Puzzle, Day: p.Day, Credit: Credit{Member: p.Credit.Member}}
}

// Thread says how far a daily's thread has got. The numbers are stored.
type Thread uint8

// The states of a thread.
const (
	NoThread Thread = iota
	ThreadOwed
	// ThreadOpen is a thread that exists. It has the ID of the daily's message.
	ThreadOpen
)

// Archived is a past daily, and what one player made of it.
type Archived struct {
	Post Post
	// Begun says that they have a board open.
	Begun bool
}
