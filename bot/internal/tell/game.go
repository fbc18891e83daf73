package tell

import (
	"github.com/sudokubot/sudokubot/bot/internal/learn"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// Daily is "Daily Sudoku #12".
func Daily(day game.Day) phrase.Phrase { return phrase.Of("title.daily", "Number", day.Number()) }

// Race is "race #3", within a sentence.
func Race(post game.Post) phrase.Phrase { return phrase.Of("fact.race", "Number", post.Race) }

// Post heads a post's ranking, or a daily's thread.
func Post(post game.Post) phrase.List {
	switch {
	case post.IsDaily():
		return Facts(Daily(post.Day), trackOf(post))
	case post.Race != 0:
		return Facts(phrase.Of("title.race", "Number", post.Race))
	}
	return Facts(phrase.Of("title.this-puzzle"))
}

// trackOf says nothing of a track that was given no name.
func trackOf(post game.Post) any {
	if post.TrackName == "" {
		return phrase.Phrase{}
	}
	return phrase.Quoted(post.TrackName)
}

// Game is a game's name, with its level where it has one.
func Game(g *game.Game) phrase.List { return Facts(name(g), level(g)) }

func name(g *game.Game) phrase.Phrase {
	switch {
	case g.Kind == game.Practice:
		return learn.PracticeName(g.Title)
	case g.IsReplay():
		return phrase.Of("review.replay")
	case g.Kind == game.Draft:
		return phrase.Of("title.draft")
	case g.Kind == game.Together:
		return phrase.Of("together.title")
	case g.Kind == game.Duelled:
		return phrase.Of("duel.title")
	case g.Day != 0:
		return Daily(g.Day)
	case g.Kind == game.Posted:
		return phrase.Of("title.fresh")
	}
	return phrase.Of("title.pasted")
}

func level(g *game.Game) phrase.Phrase {
	if g.Kind == game.Practice || g.Kind == game.Draft {
		return phrase.Phrase{}
	}
	return LevelOf(g.Original)
}

// ExactRating says nothing of a diabolical paste, which is rated only as far as its level.
func ExactRating(g *game.Game) phrase.Phrase {
	if g.Competes() || (g.Kind == game.Pasted || g.Kind == game.Together) && g.Original.Level() < engine.Diabolical {
		return RatingOf(g.Original)
	}
	return phrase.Phrase{}
}

// Heading returns a game's name, with the track or the race of its post, and its level and rating where it has them.
func Heading(g *game.Game, post game.Post) (title, facts phrase.List) {
	title = Facts(trackOf(post), name(g)) // the track is first, as a phone cuts the end off
	if post.TrackName == "" && post.Race != 0 {
		title = Post(post)
	}
	return title, Facts(level(g), ExactRating(g))
}

// Whereabouts tells an open game from others of the same name, and says how far it has come.
func Whereabouts(g *play.Listed) phrase.List {
	if g.Post.TrackName == "" && g.Post.Race != 0 {
		return Facts(Race(g.Post), Progress(&g.Game))
	}
	return Facts(trackOf(g.Post), Progress(&g.Game))
}

// Progress is "12 to go", or for a draft "3 givens so far".
func Progress(g *game.Game) phrase.Phrase {
	if g.Kind == game.Draft {
		return phrase.Of("fact.givens-so-far", "Count", g.Board.Entries.Filled().Count())
	}
	return phrase.Of("fact.to-go", "Count", g.Board.Empty().Count())
}

// Remark is what to say beside a game. The page has words of its own for those that speak of the chat's buttons.
func Remark(r play.Remark) phrase.Phrase { return phrase.Of("remark." + phrase.Code(r)) }
