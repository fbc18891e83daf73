package game

import (
	"testing"
	"time"
)

func TestASeasonIsOverOnceNoPointsAreLeft(t *testing.T) {
	at := func(day, hour int) time.Time { return time.Date(2028, time.February, day, hour, 0, 0, 0, time.UTC) }
	february := SeasonOf(DayOf(at(10, 0)))
	if last := february.Last().String(); last != "2028-02-29" {
		t.Fatalf("it ends on %s", last)
	}
	track := func(latest int, paused string) TrackSoFar {
		return TrackSoFar{Track{Schedule: Schedule{Zone: time.UTC}, Paused: paused}, DayOf(at(latest, 0))}
	}
	for name, c := range map[string]struct {
		tracks []TrackSoFar
		now    time.Time
		want   bool
	}{
		"the last daily runs":         {[]TrackSoFar{track(29, "")}, at(30, 8), false},
		"the next has appeared":       {[]TrackSoFar{track(30, "")}, at(30, 9), true},
		"another track is behind":     {[]TrackSoFar{track(30, ""), track(29, "")}, at(30, 9), false},
		"a paused daily still runs":   {[]TrackSoFar{track(30, ""), track(29, PausedByManager)}, at(30, 9), false},
		"a track was paused long ago": {[]TrackSoFar{track(30, ""), track(3, PausedByManager)}, at(30, 9), true},
		"a paused track may resume":   {[]TrackSoFar{track(3, PausedByManager)}, at(29, 23), false},
		"it is over everywhere":       {[]TrackSoFar{track(29, "")}, at(31, 12), true},
	} {
		if got := february.Over(c.tracks, c.now); got != c.want {
			t.Errorf("%s: over is %v", name, got)
		}
	}
}
