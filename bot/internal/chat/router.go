package chat

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/monitor"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/tell"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

const (
	// patience is how long a handler has before its interaction is deferred. Most finish
	// sooner, which saves a request and lets a refusal stay private. It is far below
	// Discord's 3 seconds because an interaction replayed after a reconnect arrives late.
	patience = 500 * time.Millisecond
	// tokenTime is a little less than the life of an interaction's token.
	tokenTime = 14*time.Minute + 30*time.Second
	// handlerTimeout leaves time to send the reply.
	handlerTimeout = 14 * time.Minute
	// drainTimeout is how long a shutdown waits for replies in flight.
	drainTimeout = 6 * time.Second
	// mostSeen is over five minutes of interactions at 100 a second.
	mostSeen = 1 << 15
)

// Config is what a Router is built from.
type Config struct {
	Play    *play.Services
	Client  *discord.Client
	Words   *words.Speaker
	Metrics *monitor.Interactions
	Now     func() time.Time
	Log     *slog.Logger
	// PageURL is where players reach the board in the browser, or empty. Activity says that Discord can show it too.
	PageURL  string
	Activity bool
	// PrivacyURL and ReportURL are what /help links to, or empty.
	PrivacyURL, ReportURL string
	// Extra adds commands, for tests.
	Extra []Command
}

// Router takes each interaction to its handler and sees that it is answered.
type Router struct {
	Config
	commands map[string]Command
	actions  map[view.Action]action
	live     map[game.LiveKind]*liveMessage
	// answers holds the interactions whose answers are live messages.
	answers *lru.Cache[game.MessageID, *discord.Responder]

	turns    work.Turns
	seen     *lru.Cache[game.ActID, struct{}]
	launches *discord.Launches
	// overdue has a slot for each reply that is still being tried after it was counted as lost.
	overdue chan struct{}

	// lifetime outlasts the order to stop, so that replies in flight can finish.
	lifetime context.Context
	abandon  context.CancelFunc
	// inFlight is held for reading by each interaction, and for writing from Drain on.
	inFlight sync.RWMutex
}

// NewRouter returns a router that is ready to Serve.
func NewRouter(c Config) *Router {
	r := &Router{Config: c, commands: map[string]Command{}, actions: map[view.Action]action{}, overdue: make(chan struct{}, mostOverdue)}
	r.seen, _ = lru.New[game.ActID, struct{}](mostSeen) // only a size below 1 fails
	r.answers, _ = lru.New[game.MessageID, *discord.Responder](mostAnswers)
	r.live = map[game.LiveKind]*liveMessage{}
	r.launches = c.Client.Launches(c.Log)
	r.lifetime, r.abandon = context.WithCancel(context.Background())
	for _, command := range append(commands(view.NewWriter(c.Words)), c.Extra...) {
		r.commands[command.Name] = command
		if command.live != nil {
			r.live[command.live.kind] = command.live
		}
		for _, a := range command.actions {
			r.actions[a.name] = a
		}
	}
	return r
}

// Drain turns away new interactions and waits for the others.
func (r *Router) Drain() {
	defer time.AfterFunc(drainTimeout, r.abandon).Stop()
	r.inFlight.Lock()
	r.abandon()
}

// Serve answers an interaction, and returns when that is done or given up.
func (r *Router) Serve(i *discord.Interaction) {
	if !r.inFlight.TryRLock() {
		return
	}
	defer r.inFlight.RUnlock()
	if repeat, _ := r.seen.ContainsOrAdd(i.ID, struct{}{}); repeat {
		r.Metrics.Repeated.Inc()
		return // Discord takes one answer, which the first delivery gives
	}
	arrived := time.Now()
	if err := work.Safely(func() error { return r.answer(i) }); err != nil {
		r.Metrics.Unanswered.Inc()
		r.Log.Warn("could not answer an interaction", "name", i.Name, "error", err)
	}
	r.Metrics.Seconds.Observe(time.Since(arrived).Seconds())
}

func (r *Router) answer(i *discord.Interaction) error {
	ctx, cancel := context.WithTimeout(r.lifetime, tokenTime)
	defer cancel()
	req := &Request{Interaction: i, Services: r.Play, router: r, view: view.NewWriter(r.Words.For(i.Locale)), caller: play.Caller{Act: i.ID, User: i.User, Called: i.UserName, Guild: i.Guild, Channel: i.Channel, Parent: i.Parent, At: r.Now()}}
	req.caller.Unnamed = req.view.Tell(tell.Unnamed)
	route := r.route(req)
	responder := r.Client.Respond(i, route.audience)
	cost := cmp.Or(route.cost, work.Plain)
	pass, err := r.Play.People.Admit(req.caller, cost)
	if err != nil {
		r.Metrics.Limited.Inc()
		return responder.Send(ctx, req.fitted(req.view.Notice(phrase.Of("chat.slip.too-many"))))
	}
	defer pass.Release()
	if i.Kind != discord.KindAutocomplete {
		r.Play.Posts.CatchUp(req.caller)
		defer time.AfterFunc(patience, func() {
			if err := responder.Defer(ctx); err != nil {
				r.Log.Warn("could not defer an interaction", "name", i.Name, "error", err)
			}
		}).Stop()
	}
	// The turn covers the reply too, or an older picture could land on top of a newer one.
	if cost == work.Tap {
		defer r.turns.Take(i.User)()
	}

	req.progress = &progress{ctx: ctx, responder: responder, log: r.Log}
	reply, err := r.handle(ctx, req, pass, route)
	if err != nil {
		reply = r.explain(req, err)
	}
	d := delivery{Router: r, req: req, responder: responder, reply: req.progress.end(reply)}
	if err = d.send(ctx); err != nil && cost > work.Tap {
		pass.Release()
		err = d.persist(ctx, err)
	}
	if err == nil {
		return d.follow(ctx)
	}
	return d.end(ctx, err)
}

func (r *Router) handle(ctx context.Context, req *Request, pass play.Pass, route action) (reply view.Reply, err error) {
	ctx, cancel := context.WithTimeout(ctx, handlerTimeout)
	defer cancel()
	err = pass.Run(ctx, func(ctx context.Context) (err error) {
		r.noteLocale(ctx, req)
		// Before, for a leaderboard that shows it; and after, for a first game, which is what lets it be stored.
		r.rename(ctx, req)
		defer r.rename(ctx, req)
		if req.seenByAll(route.audience) {
			if req.view, err = req.forChannel(ctx); err != nil {
				return err
			}
		}
		if reply, err = route.run(ctx, req); err == nil {
			reply, err = req.ifUnheard(ctx, req.withWaysIn(ctx, reply))
		}
		return err
	})
	return reply, err
}

func (r *Router) rename(ctx context.Context, req *Request) {
	if err := req.People.Rename(ctx, req.caller, req.UserName); err != nil {
		r.Log.Warn("could not keep a name", "error", err)
	}
}

// route finds a request's handler. There always is one, if only to say why nothing happens.
func (r *Router) route(req *Request) action {
	refuse := func(text phrase.Phrase) action {
		return action{audience: discord.Private, run: always(req.view.Notice(text))}
	}
	command, known := r.commands[req.Name]
	switch {
	case req.Kind == discord.KindAutocomplete && command.suggest != nil:
		return action{cost: work.Keystroke, run: command.suggest}
	case req.Kind == discord.KindAutocomplete:
		return action{cost: work.Keystroke, run: always(view.Suggestions{})}
	case req.Kind == discord.KindCommand && !known:
		return refuse(phrase.Of("chat.slip.no-command"))
	case req.Kind == discord.KindCommand && command.ServerOnly && req.Guild == 0:
		return refuse(phrase.Of("chat.slip.server-only", "Link", req.InviteLink()))
	case req.Kind == discord.KindCommand:
		// A command that arrives was allowed, perhaps by an admin's override. Discord checks no button.
		return action{audience: command.Audience, cost: command.cost, run: command.Run}
	}
	id, _ := view.ParseCustomID(req.Name)
	a, known := r.actions[id.Action]
	switch {
	case !known || len(id.Args) > a.args || len(id.Args) < a.args-a.optional:
		return action{audience: discord.Private, run: func(context.Context, *Request) (view.Reply, error) { return nil, play.ErrStale }}
	case !req.Permissions.Has(a.needs):
		return refuse(phrase.Of("chat.slip.managers-only"))
	case a.audience == discord.InPlace && !req.FromPrivate && !a.forAll:
		a.audience = discord.Private // one reader must not turn the page for everyone
	}
	req.args = slices.Concat(id.Args, make([]int64, a.args-len(id.Args)))
	return a
}

// explain puts a handler's error into words.
func (r *Router) explain(req *Request, err error) view.Reply {
	m, refused := req.view.Refusal(err, req.caller.At)
	if !refused {
		r.Metrics.Failed.Inc()
		r.Log.Error("a handler failed", "name", req.Name, "error", err)
		m = req.view.Apology(err)
	}
	return req.fitted(m)
}

// fitted leaves a message out for an autocomplete, which cannot show one.
func (r *Request) fitted(m view.Message) view.Reply {
	if r.Kind == discord.KindAutocomplete {
		return view.Suggestions{}
	}
	return m
}
