package view

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/technique"
)

// ActionSkills shows a page of anyone's skills. Its arguments are the user and the page.
const ActionSkills Action = "skills"

// How many skills /stats has room for, and a page of them all.
const skillsInStats, skillsOnPage = 8, 16

// addSkills lists the easiest that games have called for, and leads to the rest.
func (m *Message) addSkills(whose game.UserID, skills coach.Skills) {
	met := skills.Met()
	if len(met) == 0 {
		return
	}
	shown := met[:min(len(met), skillsInStats)]
	m.addField(m.w.Say("course.stats.skills"), m.w.skillLines(skills, shown))
	m.setFooter(skillsLegend(skills, shown))
	if len(met) > skillsInStats {
		m.Rows = append(m.Rows, []discordgo.Button{m.w.button("course.stats.all-skills", grey, ActionSkills, int64(whose), 0)})
	}
}

// Skills shows a page of the skills that a player's games have called for. It reports false if there is no such page.
func (w Writer) Skills(whose game.UserID, skills coach.Skills, page int) (Message, bool) {
	pages := slices.Collect(slices.Chunk(skills.Met(), skillsOnPage))
	if page < 0 || page >= len(pages) {
		return Message{}, false
	}
	m := w.card(phrase.Of("course.stats.skills"), neutralColour, w.skillLines(skills, pages[page]))
	m.setFooter(skillsLegend(skills, pages[page]))
	m.addPaging("chat.button.back", "chat.button.next", page, len(pages), ActionSkills, int64(whose))
	return m, true
}

func skillsLegend(skills coach.Skills, lessons []coach.Lesson) phrase.Text {
	legend := phrase.Text{phrase.Of("course.stats.legend")}
	if slices.ContainsFunc(lessons, func(l coach.Lesson) bool { return skills[l].Tally().Leapt > 0 }) {
		legend = append(legend, phrase.Of("course.stats.legend-leap"))
	}
	return legend
}

func (w Writer) skillLines(skills coach.Skills, lessons []coach.Lesson) string {
	var lines []any
	for _, l := range lessons {
		name, sum := w.Tell(strong(l)), skills[l].Tally()
		if skills[l].Learned() {
			name += " ✓"
		}
		facts := []any{name}
		if called := sum.Found + sum.Missed + sum.Hinted; called > 0 {
			facts = append(facts, phrase.Of("course.stats.found", "Number", sum.Found, "Count", called))
		}
		if sum.Time > 0 {
			facts = append(facts, phrase.Of("course.stats.speed", "Time", sum.Time))
		}
		if sum.Leapt > 0 {
			facts = append(facts, phrase.Of("course.stats.leapt", "Count", sum.Leapt))
		}
		lines = append(lines, w.facts(facts...))
	}
	return w.lines(lines...)
}

// learnNext goes by the reviews, failing those by the hints that were needed, and failing those by the course.
func (w Writer) learnNext(c coach.Course, hints map[string]int) string {
	try := func(l coach.Lesson) phrase.Phrase {
		return phrase.Of("course.stats.try", "Command", codeSpan("/learn "+string(l)))
	}
	if counsel, ok := c.Skills.Counsel(); ok {
		return w.sentences(tell.Counsel(counsel), try(counsel.Lesson))
	}
	if needed, times := mostNeeded(hints, c.Skills); times > 0 {
		return w.Say("chat.stats.needed", "Technique", strong(w.escaped(needed)), "Count", times, "Command", codeSpan("/learn "+needed.Slug()))
	}
	var said []any
	if c.Next != "" {
		said = append(said, phrase.Of("course.stats.next", "Lesson", strong(c.Next)), try(c.Next))
	}
	if c.NextVariant != "" {
		said = append(said, phrase.Of("topic.variants.next", "Lesson", strong(c.NextVariant)), try(c.NextVariant))
	}
	return w.sentences(said...)
}

// mostNeeded leaves out what is learned, and breaks a tie towards the easier technique.
func mostNeeded(needed map[string]int, skills coach.Skills) (most technique.ID, times int) {
	for _, t := range technique.All() {
		if needed[t.Slug()] > times && !skills[coach.LessonOn(t)].Learned() {
			most, times = t, needed[t.Slug()]
		}
	}
	return most, times
}

func trend(t game.Trend) phrase.Phrase {
	switch percent, known := t.Percent(); {
	case !known:
		return phrase.Phrase{}
	case percent < 0:
		return phrase.Of("course.stats.faster", "Percent", -percent)
	case percent > 0:
		return phrase.Of("course.stats.slower", "Percent", percent)
	}
	return phrase.Of("course.stats.steady")
}
