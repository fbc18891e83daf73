package web

import (
	"context"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/render/shape"
	"github.com/sudokubot/sudokubot/engine/coach"
	"github.com/sudokubot/sudokubot/engine/game"
)

// review is all that there is to say of a game that is over, so that the slider never waits. page/review/main.js has the same shapes.
type review struct {
	ID       game.ID  `json:"id,string"`
	Title    string   `json:"title"`
	Overview string   `json:"overview"`
	Chart    *picture `json:"chart,omitempty"`
	Advice   *advice  `json:"advice,omitempty"`
	Moments  []moment `json:"moments"`
	// Puzzle has only the givens, and each of the Frames changes the one before.
	Puzzle *diagram `json:"puzzle"`
	Frames []frame  `json:"frames"`
	// Keypad places the marks, and Cornered lists the cells that take its tight form.
	Keypad   shape.Keypad `json:"keypad"`
	Cornered []int        `json:"cornered"`
}

type advice struct {
	Title   string    `json:"title"`
	Text    string    `json:"text"`
	Buttons []control `json:"buttons"`
}

// stop is a place on the slider.
type stop struct {
	// Events is how many of the log's came before it. Seconds is left out where times say nothing.
	Events  int      `json:"events"`
	Seconds *float64 `json:"seconds,omitempty"`
	Text    string   `json:"text"`
	// Playable says that the game can go on from here.
	Playable bool `json:"playable"`
}

type moment struct {
	stop
	Title   string   `json:"title"`
	Caption string   `json:"caption"`
	Diagram *diagram `json:"diagram"`
}

type frame struct {
	stop
	// Each of the Changes is a cell, its digit, its marks, its colours, and 1 if the digit is wrong. Written lists the cells of the move itself.
	Changes [][5]int `json:"changes,omitempty"`
	Written []int    `json:"written,omitempty"`
}

func showReview(ctx context.Context, r *request) (any, error) {
	reviewed, err := r.Reviews.Of(ctx, r.Caller, r.gameID())
	if err != nil {
		return nil, err
	}
	frames, err := r.Reviews.Frames(ctx, r.Caller, &reviewed)
	if err != nil {
		return nil, err
	}
	g := &reviewed.Game
	shown := review{
		ID: g.ID, Title: r.words.Say("review.title.whole", "Game", tell.Game(g)), Overview: r.words.Tell(tell.Overview(&reviewed)),
		Moments: r.moments(&reviewed), Frames: r.frames(&reviewed, frames),
		Puzzle: r.diagram(&shape.Board{Rules: g.Board.Rules, Givens: g.Board.Givens}),
	}
	shown.Keypad = shape.Draw(g.Board.Rules).Keypad
	for c := range shown.Keypad.Cornered.All() {
		shown.Cornered = append(shown.Cornered, g.Board.Rules.Index(c))
	}
	if png, alt, ok := tell.ProgressChart(r.words, &reviewed); ok {
		shown.Chart = &picture{png, alt}
	}
	if topic, why, ok := tell.Practise(&reviewed.Review); ok {
		shown.Advice = &advice{r.words.Say("review.advice-title"), r.words.Tell(why), []control{
			{Label: r.words.Say("replay.lesson"), Get: "lessons/" + topic.Slug},
			{Label: r.words.Say("review.button.practise", "Topic", topic), Game: []string{"practice", topic.Slug}},
		}}
	}
	return shown, nil
}

func stopAt(reviewed *play.Reviewed, f *coach.Frame, text string) stop {
	b := &reviewed.Game.Board
	s := stop{Events: f.Events, Text: text, Playable: !game.Finishes(b.Puzzle, f.Work.Over(&b.Givens))}
	if reviewed.Progress.Timed() {
		s.Seconds = new(f.At.Seconds())
	}
	return s
}

func (r *request) moments(reviewed *play.Reviewed) []moment {
	moments := []moment{}
	for i := range reviewed.Moments {
		m := &reviewed.Moments[i]
		told := tell.Moment(reviewed.Game.Board.Puzzle, m)
		text := strings.TrimSpace(r.words.Tell(told.Story) + "\n" + r.words.Tell(told.Reasoning) + "\n" + told.Eureka)
		s := stopAt(reviewed, &coach.Frame{Events: m.Events, At: m.At, Work: m.Work}, text)
		s.Playable = s.Playable && !m.Among
		caption := strings.TrimSpace(r.words.Tell(told.Caption) + "\n" + r.words.Tell(tell.Legend(&told.Board.Marks)))
		moments = append(moments, moment{s, r.words.Tell(told.Title), caption, r.diagram(&told.Board)})
	}
	return moments
}

func (r *request) frames(reviewed *play.Reviewed, frames []coach.Frame) (shown []frame) {
	b, before := &reviewed.Game.Board, &coach.Frame{Events: frames[0].Events}
	for i := range frames {
		f := &frames[i]
		said, written := tell.Frame(&reviewed.Game, before, f)
		next := frame{stop: stopAt(reviewed, f, r.words.Tell(said))}
		for c := range f.Changed(before).All() {
			w, wrong := &f.Work, 0
			if w.Entries.Filled().Has(c) && w.Entries[c] != b.Solution[c] && !game.Unchecked(b.Puzzle) {
				wrong = 1
			}
			next.Changes = append(next.Changes, [5]int{b.Rules.Index(c), int(w.Entries[c]), int(w.Marks[c] | w.Corners[c]), int(w.Colours[c]), wrong})
		}
		for c := range written.All() {
			next.Written = append(next.Written, b.Rules.Index(c))
		}
		shown, before = append(shown, next), f
	}
	return shown
}

type reviewableGame struct {
	ID     game.ID `json:"id,string"`
	Name   string  `json:"name"`
	Solved bool    `json:"solved"`
	// Ended is in Unix milliseconds, as only the page knows the player's time zone.
	Ended int64 `json:"ended"`
}

func listReviews(ctx context.Context, r *request) (any, error) {
	ended, more, err := r.Reviews.List(ctx, r.Caller, int(int32(parseID(r.http.URL.Query().Get("page")))))
	games := []reviewableGame{}
	for i := range ended {
		g := &ended[i]
		games = append(games, reviewableGame{g.ID, r.words.Tell(tell.Game(g)), g.Solved(), g.EndedAt.UnixMilli()})
	}
	return map[string]any{"title": r.words.Say("review.list.title"), "text": r.words.Say("review.list.open-games"), "games": games, "more": more}, err
}

// playOn takes a game's ID and a count of its events, with a slash between them.
func (r *request) playOn(ctx context.Context, text string) (play.Table, error) {
	id, count, _ := strings.Cut(text, "/")
	events, err := strconv.Atoi(count)
	if err != nil {
		return play.Table{}, errUnreadable
	}
	return r.Reviews.PlayOn(ctx, r.Caller, game.ID(parseID(id)), events)
}
