package view

import (
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

const (
	// firstTimes is how many of a day's times its post shows, and mostFeats how many are named for each kind of feat.
	firstTimes, mostFeats = 3, 5
	// longestRecap leaves room in a message's 2,000 characters for the ping and the first times, whatever their names.
	longestRecap = 1400
)

// Bulletin is the text above a daily's puzzle, as an edit that leaves the puzzle, its picture and its buttons alone.
func (w Writer) Bulletin(b game.Bulletin) Message {
	m := Message{w: w, Content: w.bulletin(b), OnlyContent: true}
	b.Podium, b.Recap.Podium, b.Recap.Bests, b.Recap.Streaks = nil, nil, nil, nil
	m.nameless = new(w.bulletin(b))
	return m
}

// Nameless returns a message without the players' names that AutoMod may have objected to, and whether it had any.
func (m Message) Nameless() (Message, bool) {
	if m.nameless == nil || *m.nameless == m.Content {
		return m, false
	}
	m.Content = *m.nameless
	return m, true
}

func (w Writer) bulletin(b game.Bulletin) string {
	recap := w.recap(b, mostFeats)
	for named := mostFeats - 1; named >= 0 && len(utf16.Encode([]rune(recap))) > longestRecap; named-- {
		recap = w.recap(b, named)
	}
	var ping phrase.Phrase
	if b.Role != 0 {
		ping = phrase.Of("chat.post.ping", "Role", roleMention(b.Role))
	}
	return strings.Join(w.told([]any{recap, w.lines(ping, w.tally(b.Tally))}), "\n\n")
}

func (w Writer) tally(t game.Tally) string {
	var counts []any
	if t.Solved > 0 {
		counts = append(counts, phrase.Of("bulletin.solved", "Count", t.Solved))
	}
	if t.Playing > 0 {
		counts = append(counts, phrase.Of("bulletin.playing", "Count", t.Playing))
	}
	if counts == nil {
		return ""
	}
	return w.lines(phrase.Of("bulletin.tally", "Counts", strong(tell.Facts(counts...))), w.times(t.Podium[:min(len(t.Podium), firstTimes)]))
}

func (w Writer) times(podium []game.Standing) string {
	var lines []any
	for _, s := range podium {
		lines = append(lines, w.standingLine(s, s.Time))
	}
	return w.lines(lines...)
}

func (w Writer) recap(b game.Bulletin, named int) string {
	r := b.Recap
	if r.Solved == 0 {
		return ""
	}
	var heading, solved phrase.Phrase
	if r.Day == b.Day-1 {
		heading, solved = phrase.Of("chat.post.podium"), phrase.Of("bulletin.solved-yesterday", "Count", r.Solved)
	} else {
		heading, solved = phrase.Of("bulletin.podium-of", "Daily", tell.Daily(r.Day)), phrase.Of("bulletin.solved-last", "Count", r.Solved)
	}
	var lines []any
	if len(r.Podium) > 0 {
		lines = append(lines, strong(heading), w.times(r.Podium))
	}
	lines = append(lines, solved)
	if len(r.Bests) > 0 {
		lines = append(lines, phrase.Of("bulletin.bests", "Count", len(r.Bests), "Players", feats(r.Bests, named, func(f game.Feat) any { return f.Time })))
	}
	if len(r.Streaks) > 0 {
		days := func(f game.Feat) any { return phrase.Of("bulletin.days", "Count", f.Streak) }
		lines = append(lines, phrase.Of("bulletin.streaks", "Count", len(r.Streaks), "Players", feats(r.Streaks, named, days)))
	}
	return w.lines(lines...)
}

// feats names the first few, and counts the rest.
func feats(all []game.Feat, named int, figure func(game.Feat) any) phrase.List {
	var items []phrase.Phrase
	for _, f := range all[:min(len(all), named)] {
		items = append(items, phrase.Of("bulletin.feat", "Player", Player{f.User, f.Name}.name(), "Figure", figure(f)))
	}
	if len(all) > named {
		items = append(items, phrase.Of("bulletin.others", "Count", len(all)-named))
	}
	return phrase.And(slices.Values(items))
}
