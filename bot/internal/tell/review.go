package tell

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/learn"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Overview says how a game went as a whole, and what its review cannot tell.
func Overview(r *play.Reviewed) (text phrase.Text) {
	p, timed := r.Progress, r.Record != coach.NoMoves && r.Progress.End >= time.Second
	troubled := !r.Game.Solved() || slices.ContainsFunc(r.Moments, func(m coach.Moment) bool { return m.Kind == coach.Stall || m.Kind == coach.Slip })
	add := func(applies bool, code phrase.Code, args ...any) {
		if applies {
			text = append(text, phrase.Of(code, args...))
		}
	}
	isGuest, checked := r.Game.Board.Rules.IsGuest(), !game.Unchecked(r.Game.Board.Puzzle)
	add(r.Game.Solved() && timed && !checked, "guest.review.filled-in", "Time", strong(p.End.Truncate(time.Second)))
	add(r.Game.Solved() && timed && checked, "review.solved-in", "Time", strong(p.End.Truncate(time.Second)))
	add(!r.Game.Solved() && len(p.Reached) > 0 && checked, "review.got-to", "Right", strong(len(p.Reached)), "Count", p.Open)
	add(timed && p.Away > 0, "review.away", "Time", span(p.Away))
	add(timed && r.Game.Solved() && r.Game.Penalty > 0, "review.no-penalties")
	add(r.Median.End > 0, "review.median", "Time", strong(r.Median.End.Truncate(time.Second)))
	add(r.Game.Party != nil, "review.among-friends")
	add(r.Record == coach.InBatches, "review.in-batches")
	add(r.Record == coach.CopiedIn, "review.copied-in")
	add(r.Record == coach.NoMoves, "review.no-moves")
	add(len(r.Needs.Items) > 0, "review.needs", "Techniques", r.Needs)
	add(r.Record == coach.MoveByMove && !troubled && r.Game.Hints == 0 && checked, "review.smooth")
	add(isGuest && checked, "guest.review.about")
	add(!checked, "guest.review.unchecked")
	return text
}

// span rounds a time as a person would say it.
func span(d time.Duration) phrase.Phrase {
	switch {
	case d < 90*time.Second:
		return phrase.Of("review.span.seconds", "Count", int(d.Round(time.Second).Seconds()))
	case d < 90*time.Minute:
		return phrase.Of("review.span.minutes", "Count", int(d.Round(time.Minute).Minutes()))
	case d < 48*time.Hour:
		return phrase.Of("review.span.hours", "Count", int(d.Round(time.Hour).Hours()))
	}
	return phrase.Of("review.span.days", "Count", int(d.Round(24*time.Hour).Hours())/24)
}

// Practise returns the one thing that a review says to practise, and why. It reports false if that has no lesson.
func Practise(r *coach.Review) (topic learn.Topic, why phrase.Phrase, ok bool) {
	topic, ok = learn.WithSlug(string(r.Lesson()))
	name := topic.Phrase()
	if kind := topic.Lesson().Kind(); kind != generator.Classic {
		name = phrase.Of("topic.variants.within", "Technique", r.Advice.Technique, "Kind", kind)
	}
	return topic, phrase.Of("review.advice."+phrase.Code(r.Advice.Why), "Topic", strong(name)), ok
}

// ProgressChart draws how a grid filled up, with the moments by their numbers, and describes that. It reports false if times say nothing.
func ProgressChart(s *words.Speaker, r *play.Reviewed) (png []byte, alt string, ok bool) {
	p := r.Progress
	if !p.Timed() {
		return nil, "", false
	}
	chart := render.Climb{Digits: p.Open, Own: p.Reached, End: p.End, Median: r.Median.Reached}
	for i := range r.Moments {
		chart.Moments = append(chart.Moments, r.Moments[i].At)
	}
	said := phrase.Text{phrase.Of("review.chart.alt", "Right", len(p.Reached), "Count", p.Open, "Time", p.End.Truncate(time.Second))}
	if r.Median.End > 0 {
		said = append(said, phrase.Of("review.median", "Time", r.Median.End.Truncate(time.Second)))
	}
	return render.ClimbChart(s, chart), s.Tell(said), true
}
