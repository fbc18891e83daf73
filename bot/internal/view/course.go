package view

import (
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/learn"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// The actions of the course. They take no arguments.
const (
	ActionCourse      Action = "course"
	ActionAllLessons  Action = "lessons"
	ActionPlayFitting Action = "fitting"
)

// CourseLink writes a personal link that opens on the course.
func CourseLink(pageURL, token string) string { return pageURL + "#key=" + token + "&course" }

// Course shows where a player is, what is next, and what is due again. The link to the page may be empty.
func (w Writer) Course(c coach.Course, now time.Time, link string) Message {
	m := w.card(phrase.Of("course.title"), neutralColour, tell.Standing(c, now))
	offered := []coach.Lesson{c.Next, c.NextVariant}
	if counsel, ok := c.Skills.Counsel(); ok {
		m.addParagraph(w.Tell(tell.Counsel(counsel)))
		if !slices.Contains(offered, counsel.Lesson) {
			offered = append(offered, counsel.Lesson)
		}
	}
	if progress := w.chapterProgress(c); progress != "" {
		m.addParagraph(progress)
	}
	var lessons, drills []discordgo.Button
	for _, l := range offered {
		if l != "" {
			lessons = append(lessons, w.lessonButton(l))
		}
	}
	for _, l := range c.Due[:min(len(c.Due), tell.MostDue)] {
		drills = append(drills, drillButton(w.plain.Say("course.revise", "Lesson", l), green, l))
	}
	last := []discordgo.Button{w.fittingButton(grey), w.button("course.all-lessons", grey, ActionAllLessons), w.variantsButton()}
	m.Rows = append(slices.Collect(slices.Chunk(slices.Concat(lessons, drills), 2)), last)
	if link != "" {
		m.Rows = append(m.Rows, []discordgo.Button{{Label: w.Say("course.in-browser"), Style: discordgo.LinkButton, URL: link}})
	}
	return m
}

// chapterProgress has a line for each chapter that is begun.
func (w Writer) chapterProgress(c coach.Course) string {
	var lines []any
	for _, chapter := range learn.Chapters() {
		learned := 0
		for _, t := range chapter.Topics {
			if c.Skills[t.Lesson()].Learned() {
				learned++
			}
		}
		if learned > 0 {
			lines = append(lines, phrase.Of("course.chapter", "Chapter", chapter.Name, "Number", learned, "Count", len(chapter.Topics)))
		}
	}
	return w.lines(lines...)
}

func (w Writer) lessonButton(l coach.Lesson) discordgo.Button {
	return topicButton(w.plain.Say("course.lesson", "Lesson", l), blue, learn.Of(l))
}

func (w Writer) fittingButton(style discordgo.ButtonStyle) discordgo.Button {
	return w.button("course.fitting", style, ActionPlayFitting)
}

// Fitted opens a puzzle that was made for its player, and says what is new in it.
func (w Writer) Fitted(t play.Table, learning coach.Lesson, here game.GuildID) Message {
	return w.Opened(t, here).Noting(tell.Fitted(learning))
}
