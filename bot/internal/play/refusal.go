package play

import (
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

// Refusal is a reason not to do something that needs no details. Each front end has its own words for it.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// The refusals.
const (
	// ErrStale is for something that a button names and that is not stored, and ErrGone for a puzzle that is not.
	ErrStale Refusal = "stale"
	ErrGone  Refusal = "gone"
	// ErrNotYours is for a game that is someone else's, or deleted.
	ErrNotYours   Refusal = "not-yours"
	ErrNoOpenGame Refusal = "no-open-game"
	ErrNotSetUp   Refusal = "not-set-up"
	// ErrContested is for a puzzle that can be begun only from its post.
	ErrContested Refusal = "contested"
	// ErrFullGrid is for help with a grid that can only be submitted, and ErrSolved for one that is right too.
	ErrFullGrid Refusal = "full-grid"
	ErrSolved   Refusal = "solved"
	ErrNotOver  Refusal = "not-over"
	// ErrStruck and ErrShared say why a game's card cannot be posted.
	ErrStruck Refusal = "struck"
	ErrShared Refusal = "shared"
	// ErrNoSuchDaily and ErrNoResult say that there is nothing to strike.
	ErrNoSuchDaily Refusal = "no-such-daily"
	ErrNoResult    Refusal = "no-result"
	// ErrNoSuchRace and ErrNoRaceResult say the same of a race.
	ErrNoSuchRace   Refusal = "no-such-race"
	ErrNoRaceResult Refusal = "no-race-result"
	ErrTrackRemoved Refusal = "track-removed"
	// ErrBadTrackName and ErrBadTitle are for text that is too long, or shows nothing.
	ErrBadTrackName Refusal = "bad-track-name"
	ErrBadTitle     Refusal = "bad-title"
	// These refuse a member's puzzle: one being competed on, one with too many givens, and one that took too long to rate.
	ErrInPlay  Refusal = "in-play"
	ErrTooFull Refusal = "too-full"
	ErrUnrated Refusal = "unrated"
	// These say that a copy, a hint or a rating's first step was not found in time.
	ErrNoCopy   Refusal = "no-copy"
	ErrNoHint   Refusal = "no-hint"
	ErrNoRating Refusal = "no-rating"
	// ErrUnsure holds back what could not be taken back, until a picture's doubtful cells have been looked at.
	ErrUnsure       Refusal = "unsure"
	ErrReadingGone  Refusal = "reading-gone"
	ErrFileTooLarge Refusal = "file-too-large"
	// ErrWouldCost holds back a hint for someone else's grid, until the caller knows that their own attempt pays.
	ErrWouldCost Refusal = "would-cost"
	// ErrNoSpoiler is for posting a hint to a puzzle that is competed on, and ErrSpoilt for posting one twice.
	ErrNoSpoiler Refusal = "no-spoiler"
	ErrSpoilt    Refusal = "spoilt"
	// ErrNoOtherWay is for a position whose ways on have all been shown.
	ErrNoOtherWay Refusal = "no-other-way"
	// ErrForgotten is for a request that its maker overtook by deleting their data.
	ErrForgotten Refusal = "forgotten"
)

// These refusals come from further down.
var (
	ErrUserBusy      = work.ErrUserBusy
	ErrQueueFull     = work.ErrFull
	ErrStopping      = work.ErrStopped
	ErrHadThemAll    = daily.ErrHadThemAll
	ErrDiskFull      = store.ErrDiskFull
	ErrTooManyTracks = game.ErrTooManyTracks
	ErrTooManyNames  = game.ErrTooManyNames
	ErrTooManyQueued = store.ErrQueueFull
	ErrRepeat        = store.ErrRepeat
)

// Flaw is what keeps a grid from being taken.
type Flaw uint8

// The flaws.
const (
	// NoPuzzle is a grid with a clash, no solution or several.
	NoPuzzle Flaw = iota
	AlreadySolved
	// Miscopied is work on a known puzzle, with givens that are altered or left out.
	Miscopied
	// Unknown is an answer to no puzzle that the player has met.
	Unknown
)

// BadGrid refuses a grid.
type BadGrid struct {
	Flaw  Flaw
	Rules engine.Rules
	Grid  engine.Grid
	// Cells are those at fault.
	Cells engine.Cells
	// Diagnosis is the solver's, for NoPuzzle.
	Diagnosis *engine.Refusal
}

func (*BadGrid) Error() string { return "bad-grid" }

// Unfetched is for a file that did not arrive whole, or not in time.
type Unfetched struct{ Cause error }

func (*Unfetched) Error() string { return "unfetched" }

// NoDaily refuses a request for the daily of a track that is set up and has none to play.
type NoDaily struct{ Track game.Track }

func (*NoDaily) Error() string { return "no-daily" }

// NotInArchive refuses a request for a daily that a track never posted.
type NotInArchive struct {
	Track game.Track
	Day   game.Day
}

func (*NotInArchive) Error() string { return "not-in-archive" }

// Withheld refuses to show a daily's solution yet.
type Withheld struct{ Day game.Day }

func (*Withheld) Error() string { return "withheld" }

// WouldForfeit holds back the right answer to a posted grid from a player whose copy of it is running.
type WouldForfeit struct{ Game game.ID }

func (*WouldForfeit) Error() string { return "would-forfeit" }

// ifAbsent gives a refusal in place of the store's "not found".
func ifAbsent(err, refusal error) error {
	if errors.Is(err, store.ErrNotFound) {
		return refusal
	}
	return err
}
