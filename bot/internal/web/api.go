package web

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// route is one thing that a page may ask. Its answer is sent as JSON.
type route struct {
	cost work.Cost
	run  func(context.Context, *request) (any, error)
}

// boardRoute is all that an onlooker may ask.
const boardRoute = "GET /api/games/{id}"

var routes = map[string]route{
	"GET /api/games":                 {work.Tap, listGames},
	"POST /api/games":                {work.Costly, openGame},
	boardRoute:                       {work.Keystroke, onGame(showGame)},
	"POST /api/games/{id}/strokes":   {work.Keystroke, takeStrokes},
	"POST /api/games/{id}/check":     {work.Plain, onGame(check)},
	"POST /api/games/{id}/giveup":    {work.Plain, onGame(giveUp)},
	"POST /api/games/{id}/hint":      {work.Plain, onGame(askHint)},
	"GET /api/games/{id}/hint":       {work.Tap, showSharedHint},
	"POST /api/games/{id}/leave":     {work.Plain, leave},
	"POST /api/games/{id}/remove":    {work.Plain, removePlayer},
	"POST /api/games/{id}/rematch":   {work.Costly, onGame(askRematch)},
	"DELETE /api/games/{id}/rematch": {work.Plain, onGame(declineRematch)},
	"POST /api/hints/{id}":           {work.Plain, revealHint},
	"GET /api/games/{id}/steps":      {work.Plain, keySteps},
	"GET /api/games/{id}/card":       {work.Costly, onGame(card)},
	"POST /api/games/{id}/card":      {work.Plain, onGame(lendCard)},
	"GET /api/games/{id}/prices":     {work.Plain, onGame(prices)},
	"GET /api/games/{id}/review":     {work.Plain, showReview},
	"GET /api/reviews":               {work.Plain, listReviews},
	"GET /api/ranking":               {work.Plain, ranking},

	"GET /api/course":                             {work.Plain, showCourse},
	"GET /api/puzzles":                            {work.Plain, offerPuzzles},
	"GET /api/lessons":                            {work.Plain, listLessons},
	"GET /api/lessons/{slug}":                     {work.Plain, showTopic},
	"POST /api/lessons/{slug}/drill":              {work.Costly, beginDrill},
	"POST /api/drills/{seed}/{number}/taps/{tap}": {work.Tap, answerDrill},
	"POST /api/drills/{seed}/{number}/show":       {work.Tap, showDrillAnswer},
	"POST /api/drills/{seed}/{number}/next":       {work.Costly, nextInDrill},

	"DELETE /api/sessions": {work.Plain, endSessions},
}

// request is a visitor's request on its way through a route.
type request struct {
	*play.Services
	play.Visitor
	words  *words.Speaker
	key    play.Key
	server *Server
	http   *http.Request
	body   []byte
}

// problem is a refusal that is the web's own.
type problem struct {
	status int
	why    phrase.Phrase
}

func (p *problem) Error() string { return p.why.Error() }

var (
	errDeadLink   = &problem{http.StatusUnauthorized, phrase.Of("site.dead-link")}
	errOnlooker   = &problem{http.StatusForbidden, phrase.Of("site.onlooker")}
	errUnreadable = &problem{http.StatusBadRequest, phrase.Of("site.unreadable")}
	errTooLarge   = &problem{http.StatusRequestEntityTooLarge, phrase.Of("site.too-large", "Limit", mostBodyBytes>>10)}
	errTooFast    = &problem{http.StatusTooManyRequests, phrase.Of("page.trouble.too-fast")}
)

func (s *Server) asVisitor(to route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		token := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
		key := play.Key{Token: token, Browser: r.Header.Get("Sudoku-Browser"), Page: r.Header.Get("Sudoku-Page")}
		answer, err := s.visit(r, key, to)
		s.answer(w, r, answer, err)
	}
}

func (s *Server) visit(r *http.Request, key play.Key, to route) (answer any, err error) {
	req := &request{Services: s.Play, words: speakerFor(s.Words, r), key: key, server: s, http: r}
	// The body comes first, so that a request cannot be dated before its moves were sent.
	if req.body, err = readBody(r); err != nil {
		return nil, err
	}
	if req.Visitor, err = s.Play.Sessions.Visitor(r.Context(), key, s.Now()); err != nil {
		return nil, err
	}
	req.Unnamed = req.words.Tell(tell.Unnamed)
	if req.Onlooker {
		if r.Pattern != boardRoute {
			return nil, play.ErrOnlooker
		}
		to.run = watchGame
	}
	return s.Play.Sessions.Attend(r.Context(), req.Visitor, to.cost, func(ctx context.Context) (any, error) { return to.run(ctx, req) })
}

func readBody(r *http.Request) ([]byte, error) {
	if r.ContentLength > mostBodyBytes {
		return nil, errTooLarge
	}
	body, err := io.ReadAll(r.Body)
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, errTooLarge
	} else if err != nil {
		return nil, &problem{http.StatusRequestTimeout, phrase.Of("site.cut-short")}
	}
	return body, nil
}

func (r *request) read(into any) error {
	if json.Unmarshal(r.body, into) != nil {
		return errUnreadable
	}
	return nil
}

// parseID gives 0, which names nothing, for text that is no number.
func parseID(text string) int64 {
	id, _ := strconv.ParseInt(text, 10, 64)
	return id
}

func (r *request) gameID() game.ID { return game.ID(parseID(r.http.PathValue("id"))) }

// onGame is a route for a game whose board the visitor may see.
func onGame(run func(context.Context, *request, play.Table) (any, error)) func(context.Context, *request) (any, error) {
	return func(ctx context.Context, r *request) (any, error) {
		t, err := r.Games.Look(ctx, r.Caller, r.gameID())
		if err != nil {
			return nil, err
		}
		return run(ctx, r, t)
	}
}

func (s *Server) answer(w http.ResponseWriter, r *http.Request, answer any, err error) {
	status := http.StatusOK
	if err != nil {
		status, answer = s.explain(r, err)
	}
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(clientTimeout)) // a hint may have taken longer
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // fails only if the page has gone
}

type refusal struct {
	Message string `json:"message"`
	Faults  []int  `json:"faults"`
}

// explain puts an error into words. A page keeps its moves, and sends them again, unless the status says that they can never be taken.
func (s *Server) explain(r *http.Request, err error) (status int, why refusal) {
	switch {
	case errors.Is(err, play.ErrNoSession):
		err = errDeadLink
	case errors.Is(err, play.ErrOnlooker):
		err = errOnlooker
	case errors.Is(err, play.ErrTooFast):
		err = errTooFast
	}
	if p, ok := errors.AsType[*problem](err); ok {
		return p.status, refusal{speakerFor(s.Words, r).Tell(p.why), []int{}}
	}
	said, refused := tell.Refusal(err)
	if _, ok := errors.AsType[*play.NoDaily](err); ok {
		said, refused = phrase.Text{phrase.Of("site.no-daily")}, true
	} else if !refused {
		said = phrase.Text{tell.Apology(err)}
	}
	var faults engine.Cells
	if bad, ok := errors.AsType[*play.BadGrid](err); ok {
		faults = bad.Cells
	}
	switch {
	case isGone(err):
		status = http.StatusGone
	case r.Context().Err() != nil || errors.Is(err, play.ErrStopping):
		status = http.StatusServiceUnavailable
	case refused:
		status = http.StatusConflict
	default:
		status = http.StatusInternalServerError
		s.Log.Error("a request from a board failed", "route", r.Pattern, "error", err)
	}
	return status, refusal{speakerFor(s.Words, r).Tell(said), cellNumbers(engine.Rules{}, faults)}
}

// isGone reports whether a game is not, or is no longer, the visitor's to play.
func isGone(err error) bool {
	return errors.Is(err, play.ErrNotYours) || errors.Is(err, play.ErrRemoved) || errors.Is(err, play.ErrLeft)
}

func endSessions(ctx context.Context, r *request) (any, error) {
	return struct{}{}, r.Sessions.End(ctx, r.Caller)
}
