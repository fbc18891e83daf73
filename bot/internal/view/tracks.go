package view

import (
	"cmp"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// trackLine is empty for a track that was given no name.
func (w Writer) trackLine(name string) string {
	if name == "" {
		return ""
	}
	return w.labelled("chat.settings.track", phrase.Quoted(name))
}

func (w Writer) trackName(t game.Track) string { return cmp.Or(t.Name, w.plain.Tell(tell.Unnamed)) }

// onTrack is a command with the option that makes it act on a track, in whichever channel it is typed.
func onTrack(command phrase.Code, track game.Track) phrase.Phrase {
	return phrase.Of(command, "Track", tell.Track(track).Value)
}

// addOthers gives a line to each of a server's other tracks, so that trouble on any is seen.
func (m *Message) addOthers(others []game.Track, now time.Time) {
	w := m.w
	var lines []any
	for _, track := range others {
		line := w.facts(tell.Track(track), channelLink(track.Channel), w.schedule(track.Schedule))
		switch {
		case track.Paused != "":
			line = w.facts(line, phrase.Of("chat.track.paused"))
		case track.ThreadRefusal != 0:
			line = w.lines(line, warning(w.Say("chat.track.no-thread")))
		case w.trouble(track, now) != "":
			line = w.lines(line, warning(w.Say("chat.track.trouble")))
		}
		lines = append(lines, line)
	}
	if len(lines) > 0 {
		m.addField(w.Say("chat.track.others"), w.lines(lines...))
	}
}

// SuggestTracks completes a track's name.
func (w Writer) SuggestTracks(tracks []game.Track) (names Suggestions) {
	for _, track := range tracks {
		names = append(names, w.trackName(track))
	}
	return names
}

// ConfirmRemove asks before a track is ended.
func (w Writer) ConfirmRemove(t play.Track) Message {
	effects := phrase.Text{phrase.Of("chat.track.remove-effect", "Track", tell.Track(t.Track), "Channel", channelLink(t.Channel))}
	if len(t.Queue) > 0 {
		effects = append(effects, phrase.Of("chat.track.remove-queue", "Count", len(t.Queue)))
	}
	m := w.card(phrase.Of("chat.track.remove-title"), wrongColour, effects)
	m.Rows = [][]discordgo.Button{{
		w.button("chat.track.remove-no", blue, ActionRemoveTrack, int64(t.ID), 0), w.button("chat.track.remove-yes", red, ActionRemoveTrack, int64(t.ID), 1),
	}}
	return m
}

func (w Writer) notBegun(post game.Post) Message {
	why := phrase.Of("chat.hint.not-begun", "Daily", tell.Daily(post.Day))
	if post.Hidden() {
		why = phrase.Of("variant.not-begun", "Daily", tell.Daily(post.Day))
	}
	m := w.Notice(why).Noting(w.trackLine(post.TrackName))
	m.Rows = [][]discordgo.Button{{playDailyButton(w.Say("chat.button.play"), green, post)}}
	return m
}

// WhichTrack asks before /setup moves a track that it did not name. choose gives the arguments of a track's button.
func (w Writer) WhichTrack(tracks []game.Track, channel game.ChannelID, choose func(game.TrackID) []int64) Message {
	m := w.card(phrase.Of("chat.track.which"), neutralColour, phrase.Of("chat.track.unchanged"))
	for _, track := range tracks {
		label, style := w.Say("chat.track.change", "Track", w.trackName(track)), blue
		effect := w.Say("chat.track.would-stay", "Track", tell.Track(track), "Channel", channelLink(track.Channel))
		if track.Channel != channel {
			label, style = w.Say("chat.track.move", "Track", w.trackName(track)), red
			effect = w.Say("chat.track.would-move", "Track", tell.Track(track), "From", channelLink(track.Channel), "To", channelLink(channel))
		}
		m.addParagraph(effect)
		m.Rows = append(m.Rows, []discordgo.Button{button(label, style, ActionSetUpTrack, choose(track.ID)...)})
	}
	m.setFooter(phrase.Of("chat.track.or-name-it"))
	return m
}
