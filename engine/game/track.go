package game

import (
	"cmp"
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/engine"
)

// TrackID tells apart the dailies that one server runs. Its oldest is 0, and none is used twice.
type TrackID int

const (
	// MaxTracks is how many tracks a server may run at once.
	MaxTracks = 3
	// MaxTrackNames counts the removed ones too, which keep their names and results.
	MaxTrackNames = 25
	// MaxQueued is how many members' puzzles may wait on one track.
	MaxQueued = 30
	// LongestTrackName is in characters.
	LongestTrackName = 32
	// LongestTitle is that of a member's puzzle, in characters.
	LongestTitle = 80
)

// TrackName returns the track's name. One that was set up with none is called Daily.
func (t Track) TrackName() string { return cmp.Or(t.Name, "Daily") }

// FindTrack returns the track with a name, in any case, or for "" the first.
func FindTrack(tracks []Track, name string) (Track, bool) {
	for _, track := range tracks {
		if name == "" || strings.EqualFold(track.TrackName(), name) {
			return track, true
		}
	}
	return Track{}, false
}

// Removed reports whether the track has been ended.
func (t Track) Removed() bool { return t.Paused == PausedRemoved }

// Rising is the level setting for a week that gets harder from Monday to Sunday.
const Rising engine.Level = 0

// Track is one of a server's daily puzzles: its settings and how far it has got.
type Track struct {
	Guild    GuildID
	Channel  ChannelID
	Schedule Schedule
	// Level is a level or Rising.
	Level engine.Level
	// Rota holds the varieties that it takes by turns.
	Rota Rota
	Role RoleID
	// Shuffle has Play deal each player a private copy of the daily.
	Shuffle bool
	// LastDay is the latest day that needs no further post.
	LastDay Day
	// NotBefore is the time for the post after LastDay's. It is later than the schedule's while the track catches up.
	NotBefore time.Time
	// Paused says why posting has stopped, or is empty. See PausedByManager.
	Paused string
	// Trouble, unless it is empty, befell the daily of TroubleDay.
	Trouble    Trouble
	TroubleDay Day

	ID TrackID
	// Name is any text, or empty. See TrackName.
	Name string
	// Thread gives each daily a thread.
	Thread bool
	// ThreadRefusal is why Discord would not make the last one, or 0.
	ThreadRefusal ThreadRefusal
}

// NewTrack returns the default settings: a rising week at 09:00 UTC, shuffled.
func NewTrack(id GuildID) Track {
	return Track{Guild: id, Schedule: Schedule{At: 9 * 60, Zone: time.UTC}, Level: Rising, Shuffle: true}
}

// LevelOn returns the level of the server's puzzle on a day. A rising week
// climbs through the offered levels, easiest first, and stops at master. A level above them gives way to the highest.
func (t Track) LevelOn(day Day, offered []engine.Level) engine.Level {
	if t.Level != Rising {
		return min(t.Level, offered[len(offered)-1])
	}
	top := len(offered) - 1
	for top > 0 && offered[top] > engine.Master {
		top--
	}
	// Monday alone is the easiest and Sunday alone the hardest; the days between share the rest.
	switch weekday := day.sinceMonday(); {
	case top == 2: // as for most variants: two easy days, three medium and two hard
		return offered[(weekday*3+1)/7]
	case weekday == 0:
		return offered[0]
	case weekday == 6 || top < 2:
		return offered[top]
	default:
		return offered[1+(weekday-1)*(top-1)/5]
	}
}
