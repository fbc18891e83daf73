package web

import (
	"cmp"
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/learn"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

type listedGame struct {
	ID    game.ID `json:"id,string"`
	Name  string  `json:"name"`
	Facts string  `json:"facts"`
	Left  string  `json:"left"`
}

type listedTopic struct {
	Slug string `json:"slug"`
	Name string `json:"name"`
}

func listGames(ctx context.Context, r *request) (any, error) {
	open, err := r.Games.List(ctx, r.Caller)
	offer, offerErr := r.offer(ctx)
	games, topics, levels := []listedGame{}, []listedTopic{}, []listedTopic{}
	for _, g := range open {
		if offer != nil && offer.ID == g.ID {
			continue
		}
		name, facts := tell.Heading(&g.Game, game.Post{}) // Whereabouts names the post
		games = append(games, listedGame{g.ID, r.words.Tell(name), r.words.Tell(facts), r.words.Tell(tell.Whereabouts(&g))})
	}
	for _, topic := range learn.All() {
		topics = append(topics, listedTopic{topic.Slug, r.words.Tell(topic)})
	}
	for level := engine.Easy; level <= engine.Diabolical; level++ {
		levels = append(levels, listedTopic{level.String(), r.words.Tell(level.Heading())})
	}
	tracks, tracksErr := r.Servers.TracksLike(ctx, r.Caller, "", false)
	dailies := []string{}
	for _, track := range tracks {
		dailies = append(dailies, cmp.Or(track.Name, r.Unnamed))
	}
	return map[string]any{"games": games, "topics": topics, "levels": levels, "tracks": dailies, "offer": offer}, errors.Join(err, offerErr, tracksErr)
}

// openGame starts or resumes a game. Which one is meant by its kind's text: an ID, a track's name, a topic's slug, a level, a moment, or a paste.
func openGame(ctx context.Context, r *request) (any, error) {
	var wanted struct{ Kind, Text string }
	if err := r.read(&wanted); err != nil {
		return nil, err
	}
	t, err := r.open(ctx, wanted.Kind, wanted.Text)
	if err == nil && t.Kind == game.Posted {
		err = r.People.Rename(ctx, r.Caller, r.Name) // a first game here is what lets it be stored
	}
	return r.show(ctx, t, err)
}

func (r *request) open(ctx context.Context, kind, text string) (play.Table, error) {
	switch kind {
	case "resume":
		t, err := r.Games.Look(ctx, r.Caller, game.ID(parseID(text)))
		if err != nil {
			return t, err
		}
		return r.Games.Resume(ctx, r.Caller, t.ID)
	case "daily":
		daily, err := r.Posts.Daily(ctx, r.Caller, text, 0)
		if err != nil {
			return play.Table{}, err
		}
		return r.Games.OpenPost(ctx, r.Caller, play.Ref{Track: daily.Post.Track, Day: daily.Post.Day})
	case "join":
		return r.Parties.Join(ctx, r.Caller, r.Name, game.ID(parseID(text)))
	case "together":
		if level, err := engine.ParseLevel(text); err == nil {
			return r.Parties.Gather(ctx, r.Caller, r.Name, level)
		}
	case "empty":
		return r.Games.NewDraft(ctx, r.Caller)
	case "draft":
		return r.Games.OpenDraft(ctx, r.Caller, game.ID(parseID(text)))
	case "paste":
		read, err := r.Texts.Read(ctx, r.Caller, text)
		if err != nil {
			return play.Table{}, err
		}
		return r.Games.OpenPaste(ctx, r.Caller, read)
	case "fitting":
		t, _, err := r.Courses.OpenFitting(ctx, r.Caller)
		return t, err
	case "play-on":
		return r.playOn(ctx, text)
	case "level":
		if level, err := engine.ParseLevel(text); err == nil {
			return r.Games.OpenFresh(ctx, r.Caller, generator.Request{Level: level})
		}
	case "practice":
		if topic, ok := learn.WithSlug(text); ok {
			return r.Games.Practise(ctx, r.Caller, topic.Practice())
		}
	}
	return play.Table{}, errUnreadable
}

type rankedLine struct {
	Place  int    `json:"place"`
	Name   string `json:"name"`
	Result string `json:"result"`
	Own    bool   `json:"own"`
}

// ranking is a page of the ranking of a finished game's post, or else of a track's daily.
func ranking(ctx context.Context, r *request) (any, error) {
	query := r.http.URL.Query()
	var times play.Times
	var err error
	if query.Has("game") {
		times, err = r.Standings.OfGame(ctx, r.Caller, game.ID(parseID(query.Get("game"))))
	} else {
		times, err = r.Standings.Today(ctx, r.Caller, query.Get("track"))
	}
	if page := int(parseID(query.Get("page"))); err == nil && page > 0 && page < times.Pages() {
		times, err = r.Standings.OfPost(ctx, r.Caller, play.Ref{Race: times.Post.ID}, page)
	}
	lines, hasOwn := []rankedLine{}, false
	add := func(s game.Standing) {
		facts := tell.Result(s)
		if s.Status == game.TooFast {
			facts.Items = append(facts.Items, phrase.Of("site.too-fast-to-place"))
		}
		name, result := r.words.Tell(tell.Player(s.User, s.Name)), r.words.Tell(facts)
		lines, hasOwn = append(lines, rankedLine{s.Place, name, result, s.User == r.User}), hasOwn || s.User == r.User
	}
	for _, s := range times.Lines {
		add(s)
	}
	if !hasOwn && times.Own != nil {
		add(*times.Own)
	}
	shown := map[string]any{"name": r.words.Tell(tell.Post(times.Post)), "lines": lines, "page": times.Page, "pages": times.Pages()}
	if times.Struck {
		shown["struck"] = r.words.Tell(tell.Struck)
	}
	return shown, err
}
