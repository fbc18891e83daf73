package chat

import (
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/when"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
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
	argRota
	argLanguage
	setUpArgs
)

// leftOut stands for an option that was not given.
const leftOut = -1

func (r *Request) askWhichTrack(tracks []game.Track, c play.Changes, cautions view.Cautions) view.Message {
	return r.view.WhichTrack(tracks, c.Channel, func(track game.TrackID) []int64 {
		return pack([setUpArgs]int64{
			argTrack: int64(track), argChannel: int64(c.Channel), argRole: int64(c.Role), argCautions: int64(cautions), argChampion: int64(c.Champion),
			argZone:     packed(c.Zone, func(zone *time.Location) int64 { return int64(when.ZoneCode(zone.String())) }),
			argTime:     packed(c.At, func(at *game.TimeOfDay) int64 { return int64(*at) }),
			argLevel:    packed(c.Level, func(level *engine.Level) int64 { return int64(*level) }),
			argShuffle:  packed(c.Shuffle, onOrOff),
			argThread:   packed(c.Thread, onOrOff),
			argRota:     packed(c.Rota, rotaCode),
			argLanguage: languageCode(c.Language),
		})
	})
}

// A custom ID has 100 characters, so the small arguments share one number, each in so many bits. The others follow it.
var (
	narrowArgs = []struct{ arg, bits int }{{argTrack, 5}, {argZone, 33}, {argTime, 11}, {argLevel, 3}, {argShuffle, 2}, {argThread, 2}, {argCautions, 7}}
	wideArgs   = [...]int{argChannel, argRole, argChampion, argRota, argLanguage}
)

const packedArgs = 1 + len(wideArgs)

func pack(args [setUpArgs]int64) []int64 {
	all := []int64{0}
	for _, narrow := range narrowArgs {
		all[0] = all[0]<<narrow.bits | (args[narrow.arg] - leftOut)
	}
	for _, wide := range wideArgs {
		all = append(all, args[wide])
	}
	return all
}

func setUpPacked(ctx context.Context, r *Request) (view.Reply, error) {
	var args [setUpArgs]int64
	shared := r.args[0]
	for _, narrow := range slices.Backward(narrowArgs) {
		args[narrow.arg], shared = shared&(1<<narrow.bits-1)+leftOut, shared>>narrow.bits
	}
	for i, wide := range wideArgs {
		args[wide] = r.args[1+i]
	}
	return setUpChosen(ctx, r, args)
}

// setUpSpelt is for a button from before they were packed.
func setUpSpelt(ctx context.Context, r *Request) (view.Reply, error) {
	args := [setUpArgs]int64{argRota: leftOut}
	copy(args[:], r.args)
	return setUpChosen(ctx, r, args)
}

// kindBits is the room for each day of a rota. It holds one more than the kind, so that none is 0.
const kindBits = 5

func rotaCode(rota *game.Rota) (code int64) {
	for _, v := range slices.Backward(rota.Varieties()) {
		code = code<<kindBits | (int64(v.Kind()) + 1)
	}
	return code
}

func rotaOfCode(code int64) game.Rota {
	var days []game.Variety
	for ; code > 0; code >>= kindBits {
		if kind := generator.Kind(code&(1<<kindBits-1) - 1); slices.Contains(generator.Kinds(), kind) {
			days = append(days, game.VarietyOf(kind))
		}
	}
	return game.RotaOf(days...)
}

func setUpChosen(ctx context.Context, r *Request, args [setUpArgs]int64) (view.Reply, error) {
	zone, known := when.ZoneOfCode(uint32(args[argZone]))
	if !known && args[argZone] != leftOut {
		return nil, play.ErrStale
	}
	track, err := r.Servers.SetUpChosen(ctx, r.caller, game.TrackID(args[argTrack]), play.Changes{
		Channel: game.ChannelID(args[argChannel]), Role: game.RoleID(args[argRole]), Champion: game.RoleID(args[argChampion]), Zone: zone,
		At:       ifGiven(args[argTime], game.TimeOfDay(args[argTime])),
		Level:    ifGiven(args[argLevel], engine.Level(args[argLevel])),
		Rota:     ifGiven(args[argRota], rotaOfCode(args[argRota])),
		Shuffle:  ifGiven(args[argShuffle], args[argShuffle] == 1),
		Thread:   ifGiven(args[argThread], args[argThread] == 1),
		Language: languageOfCode(args[argLanguage]),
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
