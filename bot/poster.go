package bot

import (
	"context"
	"errors"
	"strconv"
	"sync"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/work"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

// poster sends dailies to their channels.
type poster struct {
	client   *discord.Client
	identity discord.Identity
	// drawn lets all the servers that are due share one drawing of a puzzle.
	drawn recent[engine.Grid, view.Message]
	draw  sync.Mutex
}

// Post implements daily.Poster.
func (p *poster) Post(ctx context.Context, d store.Delivery) (id game.MessageID, err error) {
	err = work.Safely(func() (err error) {
		id, err = p.post(ctx, d)
		return err
	})
	return id, err
}

func (p *poster) post(ctx context.Context, d store.Delivery) (game.MessageID, error) {
	message := p.message(d.Post).Announcing(d.Post, d.Role, d.Podium)
	if d.Tries > 0 {
		// Discord forgets a nonce after a few minutes, so look for the earlier try first.
		found, err := p.client.FindPost(ctx, d.Post.Channel, p.identity, message)
		if found != 0 {
			return found, nil
		}
		if failure, ok := errors.AsType[*discord.Error](err); ok && failure.Passing() {
			return 0, classify(err)
		}
	}
	// Nonces are matched across all of a bot's channels, and hold 25 characters.
	nonce := strconv.FormatInt(int64(d.Post.Guild), 36) + "-" + strconv.Itoa(int(d.Post.Day))
	id, err := p.client.Post(ctx, d.Channel, message, nonce)
	return id, classify(err)
}

func (p *poster) message(post game.Post) view.Message {
	p.draw.Lock()
	defer p.draw.Unlock()
	return p.drawn.getOrMake(post.Puzzle.Givens, func() view.Message { return view.Puzzle(post) })
}

// Discord's error codes that discordgo has no name for.
const (
	codeForumChannel = 40058
	codeAutoMod      = 200000
)

// classify tells the scheduler what to do about a failed post.
func classify(err error) error {
	failure, ok := errors.AsType[*discord.Error](err)
	if !ok {
		return err
	}
	next := &daily.Failure{Err: err, RetryAfter: failure.RetryAfter}
	switch failure.Code {
	case discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild:
		next.Pause = "its channel is gone"
	case discordgo.ErrCodeMissingAccess, discordgo.ErrCodeMissingPermissions:
		next.Pause = "I am not allowed to post in its channel"
	case discordgo.ErrCodeCannotSendMessagesInVoiceChannel, discordgo.ErrCodeThreadIsLocked, codeForumChannel:
		next.Pause = "its channel takes no messages"
	case codeAutoMod:
		next.Final = true
	default:
		// Any other refusal may be a proxy's or a firewall's, and pass.
		next.Final = failure.BadMessage()
	}
	return next
}
