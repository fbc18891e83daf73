package view

import (
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Status shows a track's settings under a heading that says whether it runs.
func (w Writer) Status(t play.Track, now time.Time) Message { return w.status(t, now, nil) }

func (w Writer) status(t play.Track, now time.Time, warnings []string) Message {
	m := w.Settings(t, now, warnings)
	switch {
	case t.Removed():
		m = w.card(phrase.Of("chat.settings.removed"), neutralColour, w.whyPaused(t.Track))
		m.addOthers(t.Others, now)
	case t.Paused != "":
		m.retitle(phrase.Of("chat.settings.paused"), wrongColour)
	default:
		m.retitle(phrase.Of("chat.settings.running"), rightColour)
	}
	return m
}

// Cautions are what was found amiss with a track's channel or roles. Buttons carry the numbers.
type Cautions uint16

// The cautions.
const (
	Unchecked Cautions = 1 << iota
	SilentPing
	CannotReadHistory
	CannotThread
	CannotGiveRoles
	NoChannel
	CannotPostThere
	NoPingRole
	NoChampionRole
)

// Warnings words those that matter to a track.
func (w Writer) Warnings(c Cautions, track play.Track, invite string) (warnings []string) {
	if c&Unchecked != 0 {
		warnings = append(warnings, w.permissionsUnknown(invite))
	}
	if c&SilentPing != 0 {
		warnings = append(warnings, w.Say("chat.permission.silent-ping"))
	}
	if c&CannotReadHistory != 0 {
		warnings = append(warnings, w.Say("chat.permission.no-history"))
	}
	if c&CannotThread != 0 && track.Thread {
		warnings = append(warnings, w.noThreads(track.Channel))
	}
	if c&CannotGiveRoles != 0 && track.Crown.Role != 0 {
		warnings = append(warnings, w.Say("season.role.lacking", "Permission", term("season.role.permission")))
	}
	return warnings
}

// SettingsChanged answers /setup, under a heading that says what became of a pause.
func (w Writer) SettingsChanged(t play.Track, now time.Time, warnings []string) Message {
	m := w.Settings(t, now, warnings)
	if t.Resumed {
		m.retitle(phrase.Of("chat.settings.set-up-resumed"), rightColour)
	} else if t.Paused != "" {
		m.retitle(phrase.Of("chat.settings.set-up-paused"), wrongColour)
	}
	return m
}

// Settings confirms a track's set-up and says when its next post comes.
func (w Writer) Settings(t play.Track, now time.Time, warnings []string) Message {
	track := t.Track
	m := w.card(phrase.Of("chat.settings.set-up"), rightColour, w.settingLines(t, now), rotaNotes(track), w.nextPost(track, now))
	if why := w.whyNoThread(track.ThreadRefusal, track.Channel); !slices.Contains(warnings, w.noThreads(track.Channel)) {
		warnings = append(warnings, why)
	}
	for _, text := range append([]string{w.trouble(track, now), w.whyNoCrown(t.Crown)}, warnings...) {
		if text != "" {
			m.addParagraph(warning(text))
		}
	}
	m.addOthers(t.Others, now)
	if len(t.Others) > 0 {
		m.setFooter(phrase.Of("chat.settings.again-with-track"))
	} else {
		m.setFooter(phrase.Of("chat.settings.again"))
	}
	if track.Role != 0 {
		m.Rows = [][]discordgo.Button{{w.button("chat.settings.stop-pinging", grey, ActionStopPinging, int64(track.ID))}}
	}
	if t.Crown.Role != 0 {
		m.Rows = append(m.Rows, []discordgo.Button{w.button("season.role.stop", grey, ActionStopCrowning, int64(track.ID))})
	}
	return m
}

func (w Writer) settingLines(t play.Track, now time.Time) string {
	shuffle := phrase.Of("chat.settings.shuffle-off")
	if t.Shuffle {
		shuffle = phrase.Of("chat.settings.shuffle-on")
	} else if !slices.Contains(t.Rota.Varieties(), game.Classic) {
		shuffle = phrase.Of("variant.settings.unturned")
	}
	level := phrase.Of("chat.settings.rising")
	if t.Level != game.Rising {
		level = t.Level.Phrase()
	}
	ping := w.Say("chat.settings.ping-nobody")
	if t.Role != 0 {
		ping = roleMention(t.Role)
	}
	var lines []any
	if t.Name != "" || len(t.Others) > 0 {
		lines = append(lines, w.trackLine(w.trackName(t.Track)))
	}
	lines = append(lines, w.labelled("chat.settings.channel", channelLink(t.Channel)), w.labelled("chat.settings.time", w.schedule(t.Schedule)),
		w.rotaLine(t.Track, now), w.labelled("chat.settings.level", level), w.labelled("chat.settings.shuffle", shuffle), w.labelled("chat.settings.ping", ping))
	if t.Thread {
		lines = append(lines, w.labelled("chat.settings.thread", phrase.Of("chat.settings.thread-on")))
	}
	if t.Crown.Role != 0 {
		lines = append(lines, w.labelled("season.role.label", roleMention(t.Crown.Role)))
	}
	if t.Language != "" {
		lines = append(lines, w.labelled("language.label", words.NameOf(t.Language)))
	}
	if len(t.Queue) > 0 {
		lines = append(lines, w.labelled("chat.settings.queue", phrase.Of("chat.fact.puzzles", "Count", len(t.Queue))))
	}
	return w.lines(lines...)
}

func (w Writer) schedule(s game.Schedule) string { return w.commas(s.At, w.escaped(s.Zone)) }

func (w Writer) nextPost(track game.Track, now time.Time) string {
	if track.Paused != "" {
		return w.whyPaused(track)
	}
	var said phrase.Text
	if _, due := track.Due(now); due {
		said = append(said, phrase.Of("chat.settings.due"))
	}
	said = append(said, phrase.Of("chat.settings.next-post", "When", moment(track.NextPost(now))))
	if first, lags := track.BackOnSchedule(now); lags {
		said = append(said, phrase.Of("chat.settings.catching-up",
			"Time", track.Schedule.At, "Count", int((24*time.Hour-game.ShortestDay).Hours()), "Date", timestamp(first, longDate)))
	}
	return w.Tell(said)
}

// noDailyNow says why a server that is set up has no daily to show.
func (w Writer) noDailyNow(track game.Track, now time.Time) Message {
	meanwhile := phrase.Of("chat.settings.meanwhile")
	if text := w.trouble(track, now); text != "" && track.Paused == "" {
		return w.Notice(w.sentences(text, w.nextPost(track, now), meanwhile))
	}
	if track.Paused == "" && track.LastDay >= game.DayOf(now.In(track.Schedule.Zone)) {
		return w.Notice(phrase.Of("chat.settings.on-its-way"))
	}
	if track.Removed() {
		return w.Notice(w.whyPaused(track)).withArchive(track.ID)
	}
	m := w.Notice(w.sentences(phrase.Of("chat.settings.no-daily-yet"), w.nextPost(track, now), meanwhile))
	if track.Paused != "" {
		return m.withArchive(track.ID)
	}
	return m
}
