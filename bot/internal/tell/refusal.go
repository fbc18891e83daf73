package tell

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/picture"
)

var refusals = []struct {
	cause error
	why   phrase.Phrase
}{
	{play.ErrStale, phrase.Of("refusal.stale")},
	{play.ErrGone, phrase.Of("refusal.gone")},
	{play.ErrNotYours, phrase.Of("refusal.not-yours")},
	{play.ErrNoOpenGame, phrase.Of("refusal.no-open-game")},
	{play.ErrNotSetUp, phrase.Of("refusal.not-set-up")},
	{play.ErrContested, phrase.Of("refusal.contested")},
	{play.ErrHidden, phrase.Of("variant.hidden-daily")},
	{play.ErrGuestUnrated, phrase.Of("guest.refusal.unrated")},
	{play.ErrGuestUnhinted, phrase.Of("guest.refusal.unhinted")},
	{play.ErrUnchecked, phrase.Of("guest.refusal.unchecked")},
	{play.ErrUnranked, phrase.Of("guest.refusal.unranked")},
	{play.ErrNeedsLevel, phrase.Of("guest.refusal.needs-level")},
	{play.ErrOwnLevel, phrase.Of("guest.refusal.own-level")},
	{play.ErrFullGrid, phrase.Of("refusal.full-grid")},
	{play.ErrSolved, phrase.Of("refusal.solved")},
	{play.ErrNotOver, phrase.Of("refusal.not-over")},
	{play.ErrStruck, phrase.Of("refusal.struck")},
	{play.ErrShared, phrase.Of("refusal.shared")},
	{play.ErrNoSuchDaily, phrase.Of("refusal.no-such-daily")},
	{play.ErrNoResult, phrase.Of("refusal.no-result")},
	{play.ErrNoSuchRace, phrase.Of("refusal.no-such-race")},
	{play.ErrNoRaceResult, phrase.Of("refusal.no-race-result")},
	{play.ErrTrackRemoved, phrase.Of("refusal.track-removed")},
	{play.ErrTooManyTracks, phrase.Of("refusal.too-many-tracks", "Count", game.MaxTracks)},
	{play.ErrTooManyNames, phrase.Of("refusal.too-many-names", "Count", game.MaxTrackNames)},
	{play.ErrBadTrackName, phrase.Of("refusal.bad-track-name", "Count", game.LongestTrackName)},
	{play.ErrBadTitle, phrase.Of("refusal.bad-title", "Count", game.LongestTitle)},
	{play.ErrTooManyQueued, phrase.Of("refusal.too-many-queued", "Count", game.MaxQueued)},
	{play.ErrRepeat, phrase.Of("refusal.repeat")},
	{play.ErrInPlay, phrase.Of("refusal.in-play")},
	{play.ErrTooFull, phrase.Of("refusal.too-full", "Count", game.MostGivens)},
	{play.ErrUnrated, phrase.Of("refusal.unrated")},
	{play.ErrNoCopy, phrase.Of("refusal.no-copy")},
	{play.ErrNoneInTime, phrase.Of("course.none-in-time")},
	{play.ErrNoHint, phrase.Of("refusal.no-hint")},
	{play.ErrNoOtherWay, phrase.Of("refusal.no-other-way")},
	{play.ErrNoRating, phrase.Of("refusal.no-rating")},
	{play.ErrUnsure, phrase.Of("refusal.unsure")},
	{play.ErrReadingGone, phrase.Of("refusal.reading-gone")},
	{play.ErrFileTooLarge, phrase.Of("refusal.file-too-large", "TextLimit", notation.MaxBytes>>10, "PictureLimit", picture.MaxBytes>>20)},
	{play.ErrNoSpoiler, phrase.Of("refusal.no-spoiler")},
	{play.ErrNotReviewable, phrase.Of("review.refusal.open")},
	{play.ErrNothingToReview, phrase.Of("review.refusal.nothing")},
	{play.ErrNoReview, phrase.Of("review.refusal.slow")},
	{play.ErrReviewPrivate, phrase.Of("review.refusal.private")},
	{play.ErrSpoilt, phrase.Of("refusal.spoilt")},
	{play.ErrLiveTogether, phrase.Of("together.refusal.live")},
	{play.ErrNoParty, phrase.Of("together.refusal.gone")},
	{play.ErrPartyFull, phrase.Of("together.refusal.full", "Most", game.MostPlayers)},
	{play.ErrTooManyParties, phrase.Of("together.refusal.too-many", "Count", game.MostNewParties)},
	{play.ErrTooManyChallenges, phrase.Of("duel.refusal.too-many", "Count", game.MostChallenges)},
	{play.ErrPartyOver, phrase.Of("together.refusal.over")},
	{play.ErrRemoved, phrase.Of("together.refusal.removed")},
	{play.ErrLeft, phrase.Of("together.refusal.left")},
	{play.ErrNotHost, phrase.Of("together.refusal.not-host")},
	{play.ErrNotRemovable, phrase.Of("together.refusal.not-removable")},
	{notation.ErrNoPuzzle, phrase.Of("refusal.no-puzzle")},
	{play.ErrForgotten, phrase.Of("refusal.forgotten")},
	{play.ErrHadThemAll, phrase.Of("refusal.had-them-all")},
	{play.ErrUserBusy, phrase.Of("refusal.user-busy")},
	{play.ErrQueueFull, phrase.Of("refusal.queue-full")},
	{play.ErrStopping, phrase.Of("refusal.restarting")},
	{context.Canceled, phrase.Of("refusal.restarting")},
}

// Refusal says why something was not done. It reports false for the bot's own faults, and for refusals that only one front end meets.
func Refusal(err error) (phrase.Text, bool) {
	for _, r := range refusals {
		if errors.Is(err, r.cause) {
			return phrase.Text{r.why}, true
		}
	}
	switch err := err.(type) { //nolint:errorlint // play never wraps a refusal
	case *play.BadGrid:
		_, why := BadGrid(err)
		return why, true
	case *play.Unfetched:
		return phrase.Text{phrase.Of("refusal.unfetched")}, true
	case *play.NoSuchTrack:
		return phrase.Text{noSuchTrack(err.Tracks)}, true
	case *play.NotInArchive:
		return phrase.Text{phrase.Of("refusal.not-in-archive", "Daily", Daily(err.Day), "Track", Track(err.Track))}, true
	case *engine.Refusal:
		return phrase.Text{err.Why}, true
	case *generator.Error:
		return phrase.Text{err.Why}, true
	case *play.NotStarted:
		return phrase.Text{phrase.Of("duel.not-started")}, true
	case game.DuelRefusal:
		return phrase.Text{err.Phrase()}, true
	case game.MoveError:
		return phrase.Text{err.Phrase()}, true
	}
	return nil, false
}

// Apology answers a request that failed through no fault of the player's.
func Apology(err error) phrase.Phrase {
	if errors.Is(err, play.ErrDiskFull) {
		return phrase.Of("refusal.disk-full")
	}
	return phrase.Of("refusal.apology")
}

// BadGrid says what is wrong with a grid.
func BadGrid(bad *play.BadGrid) (title phrase.Phrase, why phrase.Text) {
	switch bad.Flaw {
	case play.NoPuzzle:
		return phrase.Of("refusal.flaw-title"), phrase.Text{bad.Diagnosis.Why}
	case play.AlreadySolved:
		return phrase.Of("refusal.already-solved-title"), phrase.Text{phrase.Of("refusal.already-solved")}
	case play.Unknown:
		return phrase.Of("refusal.unknown-title"), phrase.Text{phrase.Of("refusal.unknown")}
	}
	why = phrase.Text{phrase.Of("refusal.miscopied", "Cells", Cells(bad.Cells))}
	if clashes := Clashes(bad.Rules, bad.Grid); clashes.Code != "" {
		why = append(why, clashes)
	}
	return phrase.Of("refusal.miscopied-title"), append(why, phrase.Of("refusal.mend-it"))
}

// Track names a track within a sentence.
func Track(t game.Track) phrase.Strong {
	if t.Name == "" {
		return strong(Unnamed)
	}
	return strong(phrase.Quoted(t.Name))
}

// Unnamed is what a track is called that was given no name.
var Unnamed = phrase.Of("track.unnamed")

func noSuchTrack(tracks []game.Track) phrase.Phrase {
	var names []phrase.Strong
	for _, t := range tracks {
		if !t.Removed() || tracks[0].Removed() && len(names) < game.MaxTracks {
			names = append(names, Track(t))
		}
	}
	return phrase.Of("refusal.no-such-track", "Tracks", phrase.And(slices.Values(names)))
}
