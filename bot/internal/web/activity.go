package web

import (
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"strconv"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

var (
	errStarting   = &problem{http.StatusServiceUnavailable, phrase.Of("site.starting")}
	errUnanswered = &problem{http.StatusServiceUnavailable, phrase.Of("site.unanswered")}
	errNotVouched = &problem{http.StatusForbidden, phrase.Of("site.not-vouched")}
)

func (s *Server) describeActivity(w http.ResponseWriter, r *http.Request) {
	var err error
	id := s.Activity.ClientID()
	if id == "" {
		err = errStarting
	}
	s.answer(w, r, map[string]string{"clientID": id}, err)
}

type admission struct {
	Key  string  `json:"key"`
	Game game.ID `json:"game,string,omitempty"`
	// Offered says that the channel has a shared board, and that it is not the Game.
	Offered     bool   `json:"offered,omitempty"`
	AccessToken string `json:"accessToken"`
}

func (s *Server) signIn(w http.ResponseWriter, r *http.Request) {
	admitted, err := s.admit(r)
	if failure, ok := errors.AsType[*discord.Error](err); ok && failure.Status == http.StatusTooManyRequests {
		seconds := max(1, int(math.Ceil(failure.RetryAfter.Seconds())))
		w.Header().Set("Retry-After", strconv.Itoa(seconds))
		err = &problem{http.StatusTooManyRequests, phrase.Of("site.sign-in-busy", "Count", seconds)}
	} else if ok && failure.Passing() {
		s.Log.Warn("Discord did not answer a sign-in", "error", err)
		err = errUnanswered
	} else if errors.Is(err, discord.ErrNotInActivity) {
		err = errNotVouched
	}
	s.answer(w, r, admitted, err)
}

// admit takes only a code and an instance from the page. Who and where come from Discord.
func (s *Server) admit(r *http.Request) (a admission, err error) {
	var sent struct{ Code, Instance string }
	switch body, err := readBody(r); {
	case err != nil:
		return a, err
	case json.Unmarshal(body, &sent) != nil:
		return a, errUnreadable
	case s.Activity.ClientID() == "":
		return a, errStarting
	case !s.signIns.Allow():
		return a, errTooFast
	}
	who, err := s.Activity.SignIn(r.Context(), sent.Code, sent.Instance)
	if err != nil {
		return a, err
	}
	c := play.Caller{User: who.User, Guild: who.Guild, Channel: who.Channel, At: s.Now()}
	a.Game, _ = s.Play.Sessions.Launched(c)
	shared, found, err := s.Play.Parties.Offered(r.Context(), c)
	if err != nil {
		return a, err
	}
	a.AccessToken, a.Offered = who.AccessToken, found && shared.ID != a.Game
	a.Key, err = s.Play.Sessions.Join(r.Context(), c, who.Name)
	return a, err
}
