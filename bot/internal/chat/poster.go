package chat

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/text/language"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// Poster sends dailies to their channels.
type Poster struct {
	// Identity and Roster must be set before the first post.
	Identity discord.Identity
	Roster   *daily.Roster
	client   *discord.Client
	words    *words.Speaker
	now      func() time.Time
	log      *slog.Logger
	// drawn lets all the servers that are due share one drawing of a puzzle.
	drawn *lru.Cache[drawing, view.Picture]
	draw  sync.Mutex
}

// drawing names a picture, whose description is in one language.
type drawing struct {
	puzzle   engine.Puzzle
	language language.Tag
}

// NewPoster returns a Poster that does not yet know who it is.
func NewPoster(client *discord.Client, speaker *words.Speaker, now func() time.Time, log *slog.Logger) *Poster {
	drawn, _ := lru.New[drawing, view.Picture](64) // only a size below 1 fails
	return &Poster{client: client, words: speaker, now: now, log: log, drawn: drawn}
}

const (
	// FirstPatience leaves time to retry an unanswered post within 5 s of its first try.
	FirstPatience = 3500 * time.Millisecond
	// nonceTrust is well inside the "few minutes" for which Discord remembers a nonce.
	nonceTrust = time.Minute
	// clockSlack is how far this machine's clock may be ahead of Discord's.
	clockSlack = 10 * time.Minute
)

// Post implements daily.Poster.
func (p *Poster) Post(ctx context.Context, d daily.Delivery, sending func()) (daily.Posted, error) {
	var posted daily.Posted
	try := discord.Try{Sending: func() {
		posted.At = p.now()
		sending()
	}}
	if d.Tries == 0 {
		try.Patience = FirstPatience
	}
	w, err := p.writerIn(ctx, d.Post.Guild)
	if err != nil {
		return posted, &daily.Failure{Err: err, Unsent: true}
	}
	if d.ForThread() {
		return p.openThread(ctx, w, d, try)
	}
	unseen := false
	for _, channel := range d.DoubtIn {
		found, err := p.client.FindPost(ctx, channel, p.Identity, p.versions(w, d), d.DoubtSince.Add(-clockSlack), try)
		if found != 0 {
			return daily.Posted{Message: found, Channel: channel, At: discord.MadeAt(found)}, nil
		} else if failure := p.afterLook(d, channel, err); failure != nil {
			return daily.Posted{}, failure
		}
		unseen = unseen || err != nil
	}
	if d.Expired {
		return daily.Posted{}, &daily.Failure{Err: errors.New("its day ended before it arrived"), Final: game.TroubleOutage, Unsent: true}
	}
	id, trouble, err := p.send(ctx, w, d, try)
	if err != nil {
		failure := classify(err)
		if failure.Final != "" {
			p.excuse(ctx, w, d.Channel, nonceOf(d.Post)+"-x", try)
		}
		return daily.Posted{}, failure
	}
	posted.Channel, posted.Shown = d.Channel, digest(w.Bulletin(bulletinOf(d)))
	if posted.Message, posted.Trouble = id, trouble; unseen {
		posted.At = discord.MadeAt(id) // the nonce may have brought back an earlier try
	}
	return posted, nil
}

// nonceOf names a daily among all of a bot's channels, in at most 23 of a nonce's 25 characters.
func nonceOf(post game.Post) string {
	nonce := strconv.FormatInt(int64(post.Guild), 36) + "-" + strconv.Itoa(int(post.Day))
	if post.Track != 0 {
		nonce += "-" + strconv.Itoa(int(post.Track))
	}
	return nonce
}

func (p *Poster) send(ctx context.Context, w view.Writer, d daily.Delivery, try discord.Try) (id game.MessageID, trouble game.Trouble, err error) {
	m := p.message(w, d)
	id, asText, err := postOrWrite(ctx, p.client, d.Channel, m, nonceOf(d.Post), try)
	if nameless, named := m.Nameless(); named && blocked(err) {
		id, asText, err = postOrWrite(ctx, p.client, d.Channel, nameless, nonceOf(d.Post), try)
	}
	if asText {
		trouble = game.TroubleNoUploads
	}
	// A member's puzzle returns to its queue if it is refused, so a title that AutoMod blocks would cost every day.
	if blocked(err) && d.Post.Credit.Member {
		d.Post.Credit, d.Post.Puzzle.About = game.Credit{}, game.About{}
		return p.send(ctx, w, d, try)
	}
	return id, trouble, err
}

// blocked reports whether AutoMod refused a message.
func blocked(err error) bool {
	refusal, ok := errors.AsType[*discord.Error](err)
	return ok && refusal.Code == codeAutoMod
}

// postOrWrite posts a message, as text if the server's uploads are limited.
func postOrWrite(ctx context.Context, client *discord.Client, channel game.ChannelID, m view.Message, nonce string, try discord.Try) (id game.MessageID, asText bool, err error) {
	id, err = client.Post(ctx, channel, m, nonce, try)
	if refusal, ok := errors.AsType[*discord.Error](err); ok && refusal.UploadsLimited() {
		id, err = client.Post(ctx, channel, m.WithoutFiles(), nonce, try)
		return id, true, err
	}
	return id, false, err
}

// excuse tries once to say in the channel that its daily was refused, as no manager would think to ask.
func (p *Poster) excuse(ctx context.Context, w view.Writer, channel game.ChannelID, nonce string, try discord.Try) {
	if _, err := p.client.Post(ctx, channel, w.CouldNotPost(), nonce, try); err != nil {
		p.log.Warn("could not tell a channel that its daily was refused", "channel", channel, "error", err)
	}
}

// afterLook returns nil if it is safe to post, after a look in a channel found no earlier try.
func (p *Poster) afterLook(d daily.Delivery, channel game.ChannelID, err error) *daily.Failure {
	if err == nil {
		return nil
	}
	failure := classify(err)
	failure.Unsent, failure.Final = true, ""
	refusal, ok := errors.AsType[*discord.Error](err)
	switch {
	case ok && refusal.Passing(), failure.Halted:
	case failure.Pause == game.PausedNoChannel, p.now().Sub(d.DoubtSince) < nonceTrust:
		return nil
	case errors.Is(err, discord.ErrNoHistory), failure.Pause != "" && channel != d.Channel:
		// There is no telling, until someone presses one of its buttons.
		return &daily.Failure{Err: fmt.Errorf("an earlier try may have arrived, and cannot be looked for: %w", err), Final: game.TroubleUnconfirmed}
	}
	return failure
}

func (p *Poster) message(w view.Writer, d daily.Delivery) view.Message {
	return w.PuzzleDrawn(d.Post, p.picture(w, d.Post)).Announcing(d.Post, bulletinOf(d))
}

// versions are the daily as an earlier try may have posted it. Its picture is not compared.
func (p *Poster) versions(now view.Writer, d daily.Delivery) []view.Message {
	picture := p.picture(now, d.Post)
	return p.inAnyLanguage(func(w view.Writer) view.Message {
		return w.PuzzleDrawn(d.Post, picture).Announcing(d.Post, bulletinOf(d))
	})
}

func bulletinOf(d daily.Delivery) game.Bulletin {
	return game.Bulletin{Day: d.Post.Day, Role: d.Role, Recap: d.Recap}
}

func (p *Poster) picture(w view.Writer, post game.Post) view.Picture {
	p.draw.Lock()
	defer p.draw.Unlock()
	key := drawing{post.Puzzle.Puzzle, w.Language}
	picture, ok := p.drawn.Get(key)
	if !ok {
		p.log.Debug("drew a daily", "day", post.Day.String(), "level", post.Puzzle.Level().String())
		picture = w.Drawing(post)
		p.drawn.Add(key, picture)
	}
	return picture
}

// Discord's error codes that discordgo has no name for.
const (
	codeForumChannel = 40058
	codeAutoMod      = 200000
	codeTitleBlocked = 200001
)

// classify tells the scheduler what to do about a failed post.
func classify(err error) *daily.Failure {
	failure, ok := errors.AsType[*discord.Error](err)
	if !ok {
		return &daily.Failure{Err: err}
	}
	if discord.TokenRefused(err) {
		return &daily.Failure{Err: err, Halted: true, Unsent: true, RetryAfter: time.Second}
	}
	next := &daily.Failure{Err: err, RetryAfter: failure.RetryAfter, Unsent: !failure.MayHaveArrived()}
	switch failure.Code {
	case discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild:
		next.Pause = game.PausedNoChannel
	case discordgo.ErrCodeMissingAccess, discordgo.ErrCodeMissingPermissions:
		next.Pause, next.MayPass = game.PausedNotAllowed, failure.Code == discordgo.ErrCodeMissingPermissions
	case discordgo.ErrCodeCannotSendMessagesInVoiceChannel, discordgo.ErrCodeThreadIsLocked, codeForumChannel:
		next.Pause = game.PausedWrongChannel
	case codeAutoMod:
		next.Final = game.TroubleAutoMod
	default:
		// Any other refusal may be a proxy's or a firewall's, and pass.
		if failure.BadMessage() {
			next.Final = game.TroubleRefused
		}
	}
	return next
}
