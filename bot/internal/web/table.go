package web

import (
	"context"
	"net/http"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// table is all that a page is told of a game. page/types.js has the same shapes.
type table struct {
	ID     game.ID     `json:"id,string"`
	Player game.UserID `json:"player,string"`
	// PlayerName is any text. Watching is set for an onlooker, and says how to play.
	PlayerName string `json:"playerName"`
	Watching   string `json:"watching,omitempty"`
	Name       string `json:"name"`
	Facts      string `json:"facts"`
	Draft      bool   `json:"draft"`
	Remarks    string `json:"remarks"`

	// Here and in the events, a cell is its engine.Rules.Index.
	Puzzle engine.PuzzleID `json:"puzzle,string"`
	Layout *layout         `json:"layout,omitempty"`
	// SameLayout stands for the Layout where the page has it already, as it may be far larger than the rest.
	SameLayout bool            `json:"sameLayout,omitempty"`
	Givens     string          `json:"givens"`
	Entries    string          `json:"entries"`
	Centres    []engine.Digits `json:"centres"`
	Corners    []engine.Digits `json:"corners"`
	Colours    []engine.Digits `json:"colours"`
	Filled     bool            `json:"filled"`
	Noted      []int           `json:"noted,omitempty"`
	logTail
	Party *party `json:"party,omitempty"`
	Duel  *duel  `json:"duel,omitempty"`

	// These are in seconds. Clock leaves out the Penalty, and Price is that of a unit of help.
	Clock   float64 `json:"clock"`
	Penalty float64 `json:"penalty"`
	Price   float64 `json:"price"`
	Finish  *finish `json:"finish,omitempty"`
	// Now is in Unix milliseconds, for the page to date its strokes by.
	Now int64 `json:"now,omitempty"`
}

type finish struct {
	// Title is set where the page's own would be untrue.
	Title   string   `json:"title,omitempty"`
	Solved  bool     `json:"solved"`
	Struck  bool     `json:"struck"`
	Lines   []string `json:"lines,omitempty"`
	Card    bool     `json:"card"`
	Ranking bool     `json:"ranking"`
}

// board is as much of a game as an onlooker gets. It is known if the page has been told of it before.
func (r *request) board(ctx context.Context, g *game.Game, known bool) (table, error) {
	b := &g.Board
	shown := table{
		ID: g.ID, PlayerName: r.Name, Draft: g.Kind == game.Draft,
		Puzzle: shownID(b.Puzzle), Givens: b.Rules.Line(b.Givens), Entries: b.Rules.Line(b.Entries),
		Centres: engine.InLine(b.Rules, b.Marks), Corners: engine.InLine(b.Rules, b.Corners), Colours: engine.InLine(b.Rules, b.Colours),
		Clock: g.Clock(r.server.Now()).Seconds(), Penalty: g.Penalty.Seconds(),
	}
	if g.Ended() {
		shown.Finish = &finish{Solved: g.Solved()}
	}
	if shown.SameLayout = known && !b.Rules.Classic(); !known {
		shown.Layout = unusualLayout(r.words, b.Rules, g.Original.About)
	}
	if shown.Layout != nil && b.Rules.IsGuest() {
		shown.Layout.Rules.addGuest(r.words, g)
	}
	post, err := r.Games.Origin(ctx, r.Caller, g)
	name, facts := tell.Heading(g, post)
	shown.Name, shown.Facts = r.words.Tell(name), r.words.Tell(facts)
	return shown, err
}

// shownID leaves out a guest's solution, which a grid could otherwise be tried against.
func shownID(p engine.Puzzle) engine.PuzzleID {
	return engine.Puzzle{Rules: p.Rules, Givens: p.Givens}.ID()
}

func watchGame(ctx context.Context, r *request) (any, error) {
	g, err := r.Sessions.Watch(ctx, r.Visitor, r.gameID())
	if err != nil {
		return nil, err
	}
	shown, err := r.board(ctx, &g, false)
	shown.Watching = r.words.Tell(errOnlooker.why)
	return shown, err
}

func (r *request) show(ctx context.Context, t play.Table, err error) (any, error) {
	return r.showFrom(ctx, "", t, err)
}

// showFrom leaves out the events up to a cursor.
func (r *request) showFrom(ctx context.Context, cursor string, t play.Table, err error) (table, error) {
	if err != nil {
		return table{}, err
	}
	shown, err := r.board(ctx, &t.Game, cursor != "" && !t.Ended())
	shown.Player, shown.Remarks, shown.Price = t.User, r.words.Tell(remarks(t)), t.PenaltyUnit().Seconds()
	if shown.Filled = t.Board.MarksFilled; !t.Ended() {
		shown.Now = r.server.Now().UnixMilli()
		shown.logTail = tailOf(&t.Game, cursor)
	}
	for cell, noted := range engine.InLine(t.Board.Rules, t.Board.Noted) {
		if noted {
			shown.Noted = append(shown.Noted, cell)
		}
	}
	if solved, over := t.Solution(); over {
		shown.Puzzle, shown.Givens, shown.Entries = shownID(solved), solved.Rules.Line(solved.Givens), solved.Rules.Line(solved.Solution)
		shown.Finish.Card, shown.Finish.Ranking = t.HasCard(), r.Guild != 0 && t.Outcome.Post.Guild == r.Guild
	}
	if t.Solved() {
		shown.Finish.Lines, shown.Finish.Struck = r.outcome(t), t.Outcome.Result.Status == game.Voided
	}
	if shown.Party = r.partyOf(&t); t.Ended() && !t.Solved() && !t.IsHost() {
		shown.Finish.Title = r.words.Say("together.host-gave-up")
	}
	if game.Unchecked(t.Board.Puzzle) && t.Solved() {
		shown.Finish.Title = r.words.Tell(tell.Finished(&t.Game))
	} else if game.Unchecked(t.Board.Puzzle) && t.Ended() {
		shown.Finish.Lines = []string{r.words.Say("guest.finish.gave-up")}
	}
	r.addDuel(&shown, &t)
	return shown, err
}

func showGame(ctx context.Context, r *request, t play.Table) (any, error) {
	return r.showFrom(ctx, r.http.URL.Query().Get("cursor"), t, nil)
}

// errOldPage is a conflict, so that the page keeps its strokes for the new one to send.
var errOldPage = &problem{http.StatusConflict, phrase.Of("site.old-page")}

func takeStrokes(ctx context.Context, r *request) (any, error) {
	var sent batch
	err := r.read(&sent)
	strokes, valid := sent.strokes()
	switch {
	case err != nil || !valid:
		return nil, errUnreadable
	case sent.Cursor == nil:
		return nil, errOldPage
	}
	t, err := r.Games.Take(ctx, r.Caller, r.gameID(), strokes)
	return r.showFrom(ctx, *sent.Cursor, t, err)
}

// prices says what Hint and Check would add now, in seconds, before any mistakes that they find.
func prices(_ context.Context, _ *request, t play.Table) (any, error) {
	return map[string]float64{"hint": t.HintPrice().Seconds(), "check": t.CheckPrice().Seconds()}, nil
}

func check(ctx context.Context, r *request, t play.Table) (any, error) {
	wrong, err := r.Games.Mistakes(ctx, r.Caller, t.ID)
	return map[string]string{"wrong": t.Board.Rules.Line(wrong)}, err
}

func giveUp(ctx context.Context, r *request, t play.Table) (any, error) {
	t, err := r.Games.GiveUp(ctx, r.Caller, t.ID)
	return r.show(ctx, t, err)
}

func cellNumbers(rules engine.Rules, cells engine.Cells) []int {
	numbers := []int{}
	for c := range cells.All() {
		numbers = append(numbers, rules.Index(c))
	}
	return numbers
}
