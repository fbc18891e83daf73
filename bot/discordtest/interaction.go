package discordtest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"time"
)

// Interaction types.
const (
	commandInteraction      = 2
	componentInteraction    = 3
	autocompleteInteraction = 4
	modalInteraction        = 5
)

// interaction is one action of a player, and what the bot has made of it.
type interaction struct {
	id          ID
	token       string
	kind        int
	player      Player
	command     string
	focusedType OptionType
	source      *Message // what was pressed, if anything
	sent        time.Time

	answered  bool
	deferred  bool
	original  *Message // what @original names
	followUps []ID
	reply     *Reply // set once, when the answer settles
	failure   error  // set once, when the player would see it fail
}

// act sends one interaction, whose data comes from build, and waits for it to settle.
func (p Player) act(ctx context.Context, kind int, build func(*interaction) (object, error)) (Reply, error) {
	s := p.User.server
	i := &interaction{token: rand.Text(), kind: kind, player: p}
	var deadline *time.Timer
	var buildErr error
	err := s.await(ctx, "the bot to connect and register its commands", func() bool {
		to := s.sessionFor(p.Channel.guildID())
		if to == nil || !to.online() || len(s.commands) == 0 {
			return false
		}
		var data object
		if data, buildErr = build(i); buildErr == nil {
			buildErr = p.checkPresent()
		}
		if buildErr == nil {
			i.id, i.sent = s.eventID(), time.Now()
			s.interactions[i.token] = i
			to.dispatch("INTERACTION_CREATE", i.wire(data))
			if s.mischief.twice {
				to.dispatch("INTERACTION_CREATE", i.wire(data))
			}
			deadline = time.AfterFunc(s.answerWindow, func() { s.update(func() { s.expire(i) }) })
		}
		return true
	})
	if err = errors.Join(err, buildErr); err != nil {
		return Reply{}, err
	}
	var reply Reply
	var failure error
	err = s.await(ctx, "the bot's reply", func() bool {
		if i.answered {
			deadline.Stop()
		}
		if i.reply != nil {
			reply = *i.reply
			s.tidy(i)
			return true
		}
		failure = i.failure
		return failure != nil
	})
	return reply, errors.Join(err, failure)
}

// tidy has a lean server forget a finished press at once, and other interactions when their tokens die.
func (s *Server) tidy(settled *interaction) {
	switch {
	case !s.options.Lean:
		return
	case settled.reply.Updated && !settled.deferred:
		delete(s.interactions, settled.token)
	default:
		s.tokens = append(s.tokens, settled.token)
	}
	for len(s.tokens) > 0 && time.Since(s.interactions[s.tokens[0]].sent) > s.tokenLife {
		delete(s.interactions, s.tokens[0])
		s.tokens = s.tokens[1:]
	}
}

func (p Player) checkPresent() error {
	c := p.Channel
	switch {
	case c.server.channels[c.ID] == nil:
		return fmt.Errorf("#%s was deleted", c.Name)
	case len(p.installations()) == 0:
		return fmt.Errorf("the bot was removed from %s", c.Guild.Name)
	case p.permissions() == 0 && c.recipient != p.User:
		return fmt.Errorf("%s is not a member there", p.User.Name)
	}
	return nil
}

func (s *Server) expire(i *interaction) {
	if i.answered || i.failure != nil {
		return
	}
	refusal := Refusal{Route: "gateway", Code: codeUnknownInteraction, Reason: "the application did not respond in 3 seconds"}
	s.refusals = append(s.refusals, refusal)
	i.fail(&refusal)
}

// fail ends the player's wait, unless the bot may yet answer in text, and passes the refusal on.
func (i *interaction) fail(refusal *Refusal) *Refusal {
	if refusal != nil && refusal.Code != codeNoUploads && refusal.Code != codeNoActivity && i.failure == nil {
		i.failure = errors.New("the interaction failed: " + refusal.Reason)
	}
	return refusal
}

func (i *interaction) settle(reply Reply) {
	if i.reply == nil {
		reply.Deferred = i.deferred
		reply.Updated = i.source != nil && i.source.ID == reply.ID
		i.reply = &reply
	}
}

func (i *interaction) wire(data object) object {
	p := i.player
	bot := p.User.server.bot
	event := object{
		"id": i.id, "application_id": bot.ID, "type": i.kind, "token": i.token, "version": 1, "data": data,
		"channel_id": p.Channel.ID, "channel": p.partialChannel(), "app_permissions": p.Channel.botMay(),
		"locale": orDefault(p.User.locale), "entitlements": []object{}, "attachment_size_limit": maxFileBytes,
		"authorizing_integration_owners": p.installations(),
	}
	if guild := p.Channel.Guild; guild == nil {
		maps.Copy(event, object{"context": botDMContext, "user": p.User.wire()})
	} else {
		member := guild.wireMember(p.User)
		member["permissions"] = p.permissions()
		maps.Copy(event, object{"context": guildContext, "member": member, "guild_id": guild.ID, "guild_locale": orDefault(guild.locale)})
	}
	if i.source != nil {
		event["message"] = i.source.wire(bot)
	}
	return event
}
