package view

import (
	"cmp"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// creditLines gives a member's puzzle its title and its setter, as far as they are known.
func (w Writer) creditLines(c game.Credit, about game.About) string {
	about.Title = cmp.Or(c.Title, about.Title)
	lines := []any{tell.About(about)}
	if c.Setter != 0 {
		lines = append(lines, phrase.Of("chat.post.setter", "Player", Player{c.Setter, c.SetterName}.name()))
	}
	return w.lines(lines...)
}

// Race presents a member's race. again says that it was posted before.
func (w Writer) Race(post game.Post, again bool) Message {
	m := w.Puzzle(post)
	if again {
		m = m.Noting(phrase.Of("chat.post.race-again", "When", timestamp(post.PostedAt, relative)))
	}
	return m
}

// SuggestRaces completes the name of a race.
func (w Writer) SuggestRaces(races []game.Post) (names Suggestions) {
	for _, post := range races[:min(len(races), MaxSuggestions)] {
		about := cmp.Or(post.Credit.Title, post.Puzzle.About.Title)
		if about == "" {
			about = w.commas(tell.LevelOf(post.Puzzle), dateAndTime(post.PostedAt))
		}
		names = append(names, w.facts(phrase.Of("chat.fact.number", "Number", post.Race), about))
	}
	return names
}

func (w Writer) queuedLines(q game.Queued) string {
	return w.lines(w.creditLines(q.Credit, q.Puzzle.About), w.facts(tell.LevelOf(q.Puzzle), tell.RatingOf(q.Puzzle)))
}

// Enqueued confirms that the last puzzle in a track's queue has been put there.
func (w Writer) Enqueued(t play.Track, now time.Time) Message {
	q, place := t.Queue[len(t.Queue)-1], phrase.Of("chat.queue.next", "Track", tell.Track(t.Track))
	if len(t.Queue) > 1 {
		place = phrase.Of("chat.queue.place", "Place", phrase.Ordinal(len(t.Queue)), "Track", tell.Track(t.Track))
	}
	m := w.card(phrase.Of("chat.queue.added"), rightColour, w.queuedLines(q), w.sentences(place, w.nextPost(t.Track, now)))
	if level := q.Puzzle.Level(); t.Level != game.Rising && t.Level != level {
		m.addParagraph(warning(w.Say("chat.queue.unusual-level", "Level", level, "Usual", t.Level)))
	}
	m.setFooter(phrase.Of("chat.queue.no-place"))
	m.Rows = [][]discordgo.Button{{w.button("chat.queue.see", grey, ActionQueue, int64(t.ID), 0)}}
	return m
}

const queuedOnPage = 6

// Queue lists a page of the members' puzzles that wait on a track, each with a button that takes it out.
func (w Writer) Queue(t play.Track, page int) Message {
	heading := phrase.Of("chat.queue.length", "Track", tell.Track(t.Track), "Length", len(t.Queue), "Count", game.MaxQueued)
	pages := slices.Collect(slices.Chunk(t.Queue, queuedOnPage))
	if len(pages) == 0 {
		return w.card(phrase.Of("chat.queue.empty"), neutralColour, w.sentences(heading, phrase.Of("chat.queue.how-to-add")))
	}
	page = max(0, min(page, len(pages)-1))
	m := w.card(phrase.Of("chat.queue.title"), neutralColour, heading)
	var buttons []discordgo.Button
	for i, q := range pages[page] {
		number := page*queuedOnPage + i + 1
		text := listMark(number) + " " + w.queuedLines(q)
		if q.Leaving {
			text = w.facts(text, phrase.Of("chat.queue.leaving"))
		}
		m.addParagraph(text)
		label := w.Say("chat.queue.remove", "Number", number)
		buttons = append(buttons, disabledIf(q.Leaving, button(label, red, ActionDequeue, int64(t.ID), int64(page), int64(q.ID))))
	}
	m.Rows = slices.Collect(slices.Chunk(buttons, 3))
	m.addPaging("chat.button.back", "chat.button.next", page, len(pages), ActionQueue, int64(t.ID))
	return m
}

// Dequeued is Queue after a press of Remove.
func (w Writer) Dequeued(t play.Track, page int, dropped bool) Message {
	if !dropped {
		return w.Queue(t, page).Noting(phrase.Of("chat.queue.already-left"))
	}
	return w.Queue(t, page).Noting(phrase.Of("chat.queue.removed"))
}
