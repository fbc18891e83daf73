package chat

import (
	"context"
	"encoding/json"
	"errors"
	"hash/crc32"
	"maps"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/daily"
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/engine/game"
)

const (
	// mostAnswers bounds the interactions that are kept for editing their answers.
	mostAnswers = 4096
	// refusedRest follows an edit that Discord refused, as each refusal counts toward its ban.
	refusedRest = time.Hour
)

// liveMessage is a kind of message in a channel that is edited whenever the store marks it stale.
type liveMessage struct {
	kind game.LiveKind
	// gap is the least time between two edits of one message.
	gap time.Duration
	// write returns the message as it should be now, and a time when it will change by itself or the zero time.
	// play.ErrGone ends its edits.
	write func(ctx context.Context, s *play.Services, w view.Writer, subject int64) (m view.Message, again time.Time, err error)
}

// keepLive makes the reply the live message of a subject, in the place of any other.
func (r *Request) keepLive(kind game.LiveKind, subject int64) {
	r.live = game.Live{Kind: kind, Subject: subject}
}

// follow starts the edits of a reply that has arrived, if its handler asked for them.
func (d *delivery) follow(ctx context.Context) error {
	m, isMessage := d.reply.(view.Message)
	if d.req.live.Kind == "" || !isMessage || m.Aside {
		return nil
	}
	id, err := d.responder.Answer(ctx)
	if err != nil {
		return err
	}
	d.answers.Add(id, d.responder)
	return d.Play.Posts.KeepLive(ctx, daily.LiveMessage{Live: d.req.live, Guild: d.req.Guild, Channel: d.req.Channel, Message: id, Shown: digest(m)})
}

func digest(m view.Message) uint32 {
	written, _ := json.Marshal(m) // it holds nothing that JSON cannot
	return crc32.ChecksumIEEE(written)
}

// LiveKinds implements daily.Editor.
func (r *Router) LiveKinds() []game.LiveKind { return slices.Sorted(maps.Keys(r.live)) }

// Edit implements daily.Editor.
func (r *Router) Edit(ctx context.Context, stale daily.LiveMessage) (daily.Edit, error) {
	kind, edit := r.live[stale.Kind], daily.Edit{LiveMessage: stale}
	w, err := r.writerIn(ctx, stale.Guild)
	if err != nil {
		return edit, err
	}
	m, again, err := kind.write(ctx, r.Play, w, stale.Subject)
	if edit.Gone = errors.Is(err, play.ErrGone); edit.Gone {
		return edit, nil
	} else if err != nil {
		return edit, err
	}
	if edit.Again, edit.Shown = again, digest(m); edit.Shown == stale.Shown {
		return edit, nil
	}
	edit.RestUntil = r.Now().Add(kind.gap)
	err = r.rewrite(ctx, stale, m)
	if refusal, ok := errors.AsType[*discord.Error](err); ok && refusal.UploadsLimited() {
		err = r.rewrite(ctx, stale, m.WithoutFiles())
	}
	if nameless, named := m.Nameless(); named && blocked(err) {
		err = r.rewrite(ctx, stale, nameless)
	}
	if edit.Gone = discord.Gone(err); edit.Gone || err == nil {
		return edit, nil
	}
	failure := classify(err)
	if failure.Halted = failure.Halted || errors.Is(err, discord.ErrNoSpareTurn); failure.Pause != "" || failure.Final != "" {
		failure.RetryAfter = refusedRest
	}
	return edit, failure
}

func (r *Router) rewrite(ctx context.Context, stale daily.LiveMessage, m view.Message) error {
	if answer, ok := r.answers.Get(stale.Message); ok && answer.CanEdit() {
		if err := answer.Edit(ctx, m); answer.CanEdit() {
			return err
		}
	}
	r.answers.Remove(stale.Message)
	return r.Client.Edit(ctx, stale.Channel, stale.Message, m)
}
