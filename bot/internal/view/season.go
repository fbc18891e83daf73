package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// These keep an announcement within Discord's limits, however many tie and however many tracks were removed.
const podiumLines, podiumTracks = 5, 6

func seasonName(s game.Season) phrase.Phrase {
	first := s.First().Date()
	return phrase.Of("chat.ranking.month", "Month", month(first), "Year", first.Year())
}

// SeasonName is "March 2027".
func (w Writer) SeasonName(s game.Season) string { return w.plain.Tell(seasonName(s)) }

func pointsLine(s game.Standing) phrase.List {
	return tell.Facts(tell.Points(s.Points), phrase.Of("chat.fact.solves", "Count", s.Solves), s.Time)
}

// SeasonOver announces a season's end. A retry knows it by its title and description, so those name nobody.
func (w Writer) SeasonOver(r game.SeasonResult, crown game.Crown) Message {
	m := w.SeasonOverNameless(r)
	var names []any
	for _, s := range r.Champions() {
		names = append(names, strong(Player{s.User, s.Name}.name()))
	}
	m = m.Noting(phrase.Of("season.champion", "Count", len(names), "Players", phrase.And(slices.Values(names))))
	if crown.Role != 0 && crown.Refusal == "" {
		m = m.Noting(phrase.Of("season.role.given", "Role", roleMention(crown.Role)))
	}
	m = m.Noting(w.whyNoCrown(crown))
	heading := phrase.Code("season.podium")
	if len(r.Tracks) > 0 {
		heading = "chat.ranking.all-tracks"
	}
	m.addField(w.Say(heading), w.podium(r.Podium))
	for _, t := range r.Tracks[:min(len(r.Tracks), podiumTracks)] {
		m.addField(w.Tell(phrase.Quoted(w.trackName(t.Track))), w.podium(t.Podium))
	}
	return m
}

// SeasonOverNameless is the announcement without the names that AutoMod may object to. Its button leads to them.
func (w Writer) SeasonOverNameless(r game.SeasonResult) Message {
	const gold = 0xF1C40F
	m := w.card(phrase.Of("season.over", "Season", seasonName(r.Season)), gold, phrase.Of("season.begins", "Season", seasonName(r.Season.Next())))
	m.setFooter(phrase.Of("season.players", "Count", r.Players))
	index := int64(slices.Index(PointsPeriods, game.Month))
	m.Rows = [][]discordgo.Button{{w.button("chat.button.ranking", grey, ActionPoints, index, int64(r.Season), 0)}}
	return m
}

func (w Writer) podium(standings []game.Standing) string {
	var lines []any
	for _, s := range standings[:min(len(standings), podiumLines)] {
		lines = append(lines, w.standingLine(s, pointsLine(s)))
	}
	if len(standings) > podiumLines {
		lines = append(lines, "…")
	}
	return w.lines(lines...)
}

// whyNoCrown is empty if nothing stands in the role's way.
func (w Writer) whyNoCrown(crown game.Crown) string {
	switch {
	case crown.Role == 0 || crown.Refusal == "":
		return ""
	case crown.Refusal == game.CrownNoRole:
		return w.Say("season.role.deleted")
	case crown.Refusal == game.CrownNoMember:
		return w.Say("season.role.no-member", "Role", roleMention(crown.Role))
	}
	return w.Say("season.role.not-allowed", "Role", roleMention(crown.Role), "Permission", term("season.role.permission"))
}
