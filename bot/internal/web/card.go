package web

import (
	"context"
	"crypto/rand"
	"net/http"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/internal/work"
)

const (
	cardFolder    = "cards/"
	cardLoan      = 10 * time.Minute
	mostLentCards = 1000
)

type picture struct {
	PNG []byte `json:"png"`
	Alt string `json:"alt"`
}

func card(_ context.Context, r *request, t play.Table) (any, error) {
	if !t.HasCard() {
		return nil, play.ErrStale
	}
	png, alt := tell.Card(r.words, t, r.Guild)
	return picture{png, alt}, nil
}

// lentCard is what a card's address stands for. It is drawn under the lender's key, and so ends with that.
type lentCard struct {
	key     play.Key
	game    string
	expires time.Time
}

// lendCard gives a card an address for a while, as nothing can be downloaded inside Discord's frame.
func lendCard(_ context.Context, r *request, t play.Table) (any, error) {
	if !t.HasCard() {
		return nil, play.ErrStale
	}
	ticket := rand.Text()
	r.server.cards.Add(ticket, lentCard{r.key, r.http.PathValue("id"), r.At.Add(cardLoan)})
	return map[string]string{"path": cardFolder + ticket + "?lang=" + r.words.Language.String()}, nil
}

func (s *Server) serveCard(w http.ResponseWriter, r *http.Request) {
	lent, _ := s.cards.Peek(r.PathValue("ticket"))
	if !s.Now().Before(lent.expires) {
		http.Error(w, speakerFor(s.Words, r).Say("site.card-expired"), http.StatusNotFound)
		return
	}
	r.SetPathValue("id", lent.game)
	drawn, err := s.visit(r, lent.key, route{work.Costly, onGame(card)})
	if err != nil {
		status, why := s.explain(r, err)
		http.Error(w, why.Message, status)
		return
	}
	w.Header().Set("Content-Type", "image/png")
	w.Header().Set("Content-Disposition", `inline; filename="sudoku.png"`)
	_, _ = w.Write(drawn.(picture).PNG) // fails only if the browser has gone
}
