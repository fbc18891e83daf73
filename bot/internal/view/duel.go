package view

import (
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// The actions of a duel, each of which takes its ID.
const (
	ActionAcceptDuel  Action = "accept"
	ActionDeclineDuel Action = "decline"
	ActionPlayDuel    Action = "duel"
	ActionRematch     Action = "rematch"
)

// Duel is a duel's post at any stage.
func (w Writer) Duel(d *game.Duel, now time.Time) Message {
	switch {
	case d.Waiting():
		return w.challenge(d)
	case d.Running():
		return w.runningDuel(d, now)
	case !d.Begun():
		return w.card(duelTitle(d), neutralColour, w.lines(challengeMade(d), tell.DuelResult(d)))
	case d.Winner() == nil || d.Notice == game.ResultRefused:
		return w.DuelResult(d, game.DuelRecord{})
	}
	// The result has a message of its own. Play stays, for a grid that is still to be finished.
	m := w.card(duelTitle(d), neutralColour, w.lines(versus(d), tell.DuelResult(d)))
	m.Rows = [][]discordgo.Button{{w.playDuel(d, grey)}}
	return m
}

func duelTitle(d *game.Duel) phrase.List {
	return tell.Facts(phrase.Of("duel.title"), tell.Level(d.Level, d.Variety))
}

func versus(d *game.Duel) phrase.Phrase {
	return phrase.Of("duel.post.versus", "First", tell.Duellist(&d.Sides[0]), "Second", tell.Duellist(&d.Sides[1]))
}

func challengeMade(d *game.Duel) phrase.Phrase {
	if d.Sides[1].User == 0 {
		return phrase.Of("duel.post.made", "Player", tell.Duellist(&d.Sides[0]))
	}
	return versus(d)
}

func (w Writer) playDuel(d *game.Duel, style discordgo.ButtonStyle) discordgo.Button {
	return w.button("chat.button.play", style, ActionPlayDuel, int64(d.ID))
}

func (w Writer) rematchButton(d *game.Duel) discordgo.Button {
	return w.button("duel.button.rematch", green, ActionRematch, int64(d.ID))
}

func (w Writer) challenge(d *game.Duel) Message {
	call := phrase.Of("duel.post.challenges-anyone", "Player", tell.Duellist(&d.Sides[0]))
	if d.Sides[1].User != 0 {
		call = phrase.Of("duel.post.challenges", "Player", tell.Duellist(&d.Sides[0]), "Opponent", tell.Duellist(&d.Sides[1]))
	}
	m := w.card(duelTitle(d), levelColours[d.Level], call,
		phrase.Of("duel.post.rules", "Countdown", game.Countdown, "Price", d.Variety.RulesAt(d.Level).Penalty),
		phrase.Of("duel.post.lapses", "When", timestamp(d.Due(), relative)))
	m.setFooter(phrase.Of("duel.post.withdrawing", "Time", game.ChallengeLife))
	m.Rows = [][]discordgo.Button{{
		w.button("duel.button.accept", green, ActionAcceptDuel, int64(d.ID)), w.button("duel.button.decline", grey, ActionDeclineDuel, int64(d.ID)),
	}}
	return m
}

func countdown(d *game.Duel) phrase.Phrase {
	return phrase.Of("duel.post.countdown", "When", timestamp(d.StartsAt.Round(time.Second), relative), "Play", term("chat.button.play"))
}

func (w Writer) runningDuel(d *game.Duel, now time.Time) Message {
	m := w.card(duelTitle(d), levelColours[d.Level], versus(d), countdown(d))
	if !now.Before(d.StartsAt) {
		m = w.card(duelTitle(d), levelColours[d.Level], w.bothSides(d, &d.Sides[0]),
			phrase.Of("duel.post.started", "When", timestamp(d.StartsAt, relative), "Play", term("chat.button.play")))
	}
	m.setFooter(phrase.Of("duel.post.patience", "Time", d.Patience()))
	if leader := d.Leader(); leader != nil {
		m.setFooter(phrase.Of("duel.post.undecided", "Time", leader.Time))
	}
	m.Rows = [][]discordgo.Button{{w.playDuel(d, green)}}
	return m
}

func (w Writer) bothSides(d *game.Duel, first *game.Duellist) string {
	return w.lines(tell.DuelProgress(d, first), tell.DuelProgress(d, d.Facing(first)))
}

// DuelResult says how a duel that was played has ended. record is its winner's against its loser, or zero.
func (w Writer) DuelResult(d *game.Duel, record game.DuelRecord) Message {
	m := w.card(duelTitle(d), neutralColour, tell.DuelResult(d), w.bothSides(d, &d.Sides[0]))
	if winner := d.Winner(); winner != nil {
		m = w.card(duelTitle(d), rightColour, "🏆 "+w.Tell(tell.DuelResult(d)), w.bothSides(d, winner))
		if record.Won+record.Lost > 1 {
			m.addParagraph(w.Say("duel.post.record", "Player", tell.Duellist(winner), "Won", record.Won, "Rival", tell.Duellist(d.Facing(winner)), "Lost", record.Lost))
		}
	}
	if d.Own(0) == nil {
		m.Rows = [][]discordgo.Button{{w.rematchButton(d)}}
	}
	return m
}

// RematchAside answers Rematch when the rematch has its post elsewhere.
func (w Writer) RematchAside(next *game.Duel) Message {
	m := w.Notice(phrase.Of("duel.rematch.offered", "Opponent", tell.Duellist(&next.Sides[1]), "Channel", channelLink(next.Channel)))
	if next.Running() {
		m = w.Notice(phrase.Of("duel.rematch.on", "When", timestamp(next.StartsAt.Round(time.Second), relative)))
		m.Rows = [][]discordgo.Button{{w.playDuel(next, green)}}
	}
	m.Secret = true
	return m
}

// withRivalry tells a duellist, on their board or its finish, how the duel stands.
func (m Message) withRivalry(t play.Table) Message {
	d := t.Duel
	switch {
	case d == nil:
		return m
	case !t.Ended() && d.Over():
		return m.Noting(append(tell.Rivalry(d, t.User), phrase.Of("duel.play-on")))
	case !t.Ended():
		return m.Noting(tell.Rivalry(d, t.User))
	}
	if m.addParagraph(m.w.Tell(tell.Rivalry(d, t.User))); d.Over() && d.Own(0) == nil {
		m.Rows = append(m.Rows, []discordgo.Button{m.w.rematchButton(d)})
	}
	return m
}

// addDuelRecords lists a player's records against their rivals.
func (m *Message) addDuelRecords(records []game.DuelRecord) {
	var lines []any
	for _, r := range records {
		lines = append(lines, phrase.Of("duel.stats.against", "Rival", strong(tell.Player(r.Rival, r.RivalName)), "Won", r.Won, "Lost", r.Lost))
	}
	if len(lines) > 0 {
		m.addField(m.w.Say("duel.stats.title"), m.w.lines(lines...))
	}
}
