package play

import (
	"context"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

// place is a server's tracks, as seen from where a request was made. It decides which one is meant when none is named.
type place struct {
	// all has the oldest first, and then those that were removed.
	all []game.Track
	// here holds the track whose daily has this thread, wherever it now posts, or else those that post in this channel or its parent.
	here []game.Track
	// unnamed is what the caller calls a track that has no name.
	unnamed string
}

func placeOf(ctx context.Context, db *store.Store, c Caller) (p place, err error) {
	p.unnamed = c.Unnamed
	if p.all, err = db.Tracks(ctx, c.Guild); err != nil || len(p.all) == 0 {
		return p, err
	}
	if p.here = p.postingIn(c.Channel); len(p.here) > 0 {
		return p, nil
	}
	id, err := db.TrackOfThread(ctx, c.Guild, c.Channel)
	if p.here = p.postingIn(c.Parent); err == nil {
		p.here = p.where(func(t game.Track) bool { return t.ID == id })
	}
	return p, ifAbsent(err, nil)
}

func (p place) where(keep func(game.Track) bool) []game.Track {
	return slices.DeleteFunc(slices.Clone(p.all), func(t game.Track) bool { return !keep(t) })
}

func (p place) running() []game.Track {
	return p.where(func(t game.Track) bool { return !t.Removed() })
}

func (p place) postingIn(channel game.ChannelID) []game.Track {
	return p.where(func(t game.Track) bool { return !t.Removed() && t.Channel == channel })
}

// track returns the track with a name as it was typed. With "" it is the oldest here, or else the server's first.
func (p place) track(typed string) (game.Track, error) {
	if len(p.all) == 0 {
		return game.Track{}, ErrNotSetUp
	} else if typed == "" {
		return slices.Concat(p.here, p.all)[0], nil
	}
	name := p.known(tidy(typed))
	track, found := game.FindTrack(p.all, name)
	if !found || name == "" {
		return game.Track{}, &NoSuchTrack{p.all}
	}
	return track, nil
}

// known turns the caller's word for the track that has no name into the one that it is found by, unless another is really called so.
func (p place) known(name string) string {
	if _, taken := game.FindTrack(p.all, name); !taken && name != "" && strings.EqualFold(name, p.unnamed) {
		if nameless := p.where(func(t game.Track) bool { return t.Name == "" }); len(nameless) > 0 {
			return nameless[0].TrackName()
		}
	}
	return name
}

// singlesOut reports whether the place belongs to one track, among others that the server runs.
func (p place) singlesOut() bool {
	return len(p.here) == 1 && slices.ContainsFunc(p.running(), func(t game.Track) bool { return t.ID != p.here[0].ID })
}

// trackOf returns the track here that a post is a daily of.
func (p place) trackOf(post game.Post) (game.Track, bool) {
	i := slices.IndexFunc(p.here, func(t game.Track) bool { return post.IsDaily() && t.ID == post.Track })
	if i < 0 {
		return game.Track{}, false
	}
	return p.here[i], true
}

// toSetUp returns the tracks that a set-up with no name may be meant for, given the channel that it names.
// If there are several, taking any could move one against the manager's wish.
func (p place) toSetUp(channel game.ChannelID) []game.Track {
	there := p.postingIn(channel)
	staying := slices.IndexFunc(p.here, func(t game.Track) bool { return t.Channel == channel })
	switch {
	case staying >= 0:
		return p.here[staying : staying+1]
	case len(p.here) > 0:
		return slices.Concat(there, p.here)
	case len(there) > 0:
		return there[:1]
	default:
		return p.running()
	}
}
