package play

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

// NoSuchTrack refuses a name that none of a server's tracks has.
type NoSuchTrack struct{ Tracks []game.Track }

func (*NoSuchTrack) Error() string { return "no-such-track" }

// findTrack returns the track with a name as it was typed, or with "" that of the caller's place. It may be one that was removed.
func findTrack(ctx context.Context, db *store.Store, c Caller, typed string) (game.Track, error) {
	p, err := placeOf(ctx, db, c)
	if err != nil {
		return game.Track{}, err
	}
	return p.track(typed)
}

// trackByID is findTrack for a button.
func trackByID(ctx context.Context, db *store.Store, c Caller, id game.TrackID) (game.Track, error) {
	tracks, err := db.Tracks(ctx, c.Guild)
	if err != nil {
		return game.Track{}, err
	}
	if i := slices.IndexFunc(tracks, func(t game.Track) bool { return t.ID == id }); i >= 0 {
		return tracks[i], nil
	}
	return game.Track{}, ErrStale
}

// TracksLike returns the server's tracks whose names hold what has been typed so far.
func (s *Servers) TracksLike(ctx context.Context, c Caller, typed string, withRemoved bool) ([]game.Track, error) {
	tracks, err := s.db.Tracks(ctx, c.Guild)
	return slices.DeleteFunc(tracks, func(t game.Track) bool {
		return t.Removed() && !withRemoved || !holds(t.TrackName(), typed) && !holds(cmp.Or(t.Name, c.Unnamed), typed)
	}), err
}

func holds(text, typed string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(tidy(typed)))
}

// tidy puts a name or a title on one line, and gives texts that look alike the same bytes.
func tidy(text string) string {
	text = strings.Join(strings.Fields(strings.Map(Visible, norm.NFC.String(text))), " ")
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }) {
		return ""
	}
	return text
}

// Visible is for strings.Map, and drops the characters that steer the text around them. Emoji and some scripts need the joiners.
func Visible(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point) && !unicode.Is(unicode.Join_Control, r):
		return -1
	default:
		return r
	}
}

// tidyUpTo refuses text that is too long, or that was given and shows nothing.
func tidyUpTo(typed string, longest int, refusal Refusal) (string, error) {
	text := tidy(typed)
	if text == "" && typed != "" || utf8.RuneCountInString(text) > longest {
		return "", refusal
	}
	return text, nil
}
