package chat

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/when"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// The arguments of a button that picks the track for a /setup. It carries all the options, and so outlives a restart.
const (
	argTrack = iota
	argChannel
	argRole
	argZone
	argTime
	argLevel
	argShuffle
	argThread
	argCautions
	argChampion
	setUpArgs
)

// leftOut stands for an option that was not given.
const leftOut = -1

func (r *Request) askWhichTrack(tracks []game.Track, c play.Changes, cautions view.Cautions) view.Message {
	return r.view.WhichTrack(tracks, c.Channel, func(track game.TrackID) []int64 {
		return []int64{
			argTrack: int64(track), argChannel: int64(c.Channel), argRole: int64(c.Role), argCautions: int64(cautions), argChampion: int64(c.Champion),
			argZone:    packed(c.Zone, func(zone *time.Location) int64 { return int64(when.ZoneCode(zone.String())) }),
			argTime:    packed(c.At, func(at *game.TimeOfDay) int64 { return int64(*at) }),
			argLevel:   packed(c.Level, func(level *engine.Level) int64 { return int64(*level) }),
			argShuffle: packed(c.Shuffle, onOrOff),
			argThread:  packed(c.Thread, onOrOff),
		}
	})
}

func setUpChosen(ctx context.Context, r *Request) (view.Reply, error) {
	var args [setUpArgs]int64 // an older button has fewer
	copy(args[:], r.args)
	zone, known := when.ZoneOfCode(uint32(args[argZone]))
	if !known && args[argZone] != leftOut {
		return nil, play.ErrStale
	}
	track, err := r.Servers.SetUpChosen(ctx, r.caller, game.TrackID(args[argTrack]), play.Changes{
		Channel: game.ChannelID(args[argChannel]), Role: game.RoleID(args[argRole]), Champion: game.RoleID(args[argChampion]), Zone: zone,
		At:      ifGiven(args[argTime], game.TimeOfDay(args[argTime])),
		Level:   ifGiven(args[argLevel], engine.Level(args[argLevel])),
		Shuffle: ifGiven(args[argShuffle], args[argShuffle] == 1),
		Thread:  ifGiven(args[argThread], args[argThread] == 1),
	})
	if err != nil {
		return nil, err
	}
	return r.showChanged(track, view.Cautions(args[argCautions])), nil
}

func packed[T any](option *T, asArg func(*T) int64) int64 {
	if option == nil {
		return leftOut
	}
	return asArg(option)
}

func ifGiven[T any](arg int64, value T) *T {
	if arg == leftOut {
		return nil
	}
	return &value
}

func onOrOff(on *bool) int64 {
	if *on {
		return 1
	}
	return 0
}
