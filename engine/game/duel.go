package game

import (
	"errors"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// DuelID names a Duel.
type DuelID int64

// LiveDuel is the post of a duel, from its challenge on.
const LiveDuel LiveKind = "duel"

const (
	// ChallengeLife is how long a challenge waits to be accepted.
	ChallengeLife = 10 * time.Minute
	// Countdown runs from a challenge's acceptance to the start of the clock.
	Countdown = 3 * time.Second
	// MostChallenges is how many of one person's may wait at once.
	MostChallenges = 3
)

// ErrTooManyChallenges refuses one more than MostChallenges.
var ErrTooManyChallenges = errors.New("too many challenges wait")

// DuelEnding says how a duel ended. The numbers are stored.
type DuelEnding uint8

// The endings of a duel. The last two have a winner.
const (
	DuelDeclined DuelEnding = iota + 1
	DuelWithdrawn
	DuelLapsed
	DuelAbandoned
	DuelResigned
	DuelWonOnTime
)

// DuelRefusal says why a person cannot do something with a duel.
type DuelRefusal phrase.Code

func (r DuelRefusal) Error() string { return string(r) }

// Phrase returns the sentence for the player.
func (r DuelRefusal) Phrase() phrase.Phrase { return phrase.Of(phrase.Code(r)) }

// Duel is two people's race on copies of one puzzle, on one clock, from the challenge on.
type Duel struct {
	ID      DuelID
	Guild   GuildID
	Channel ChannelID
	Level   engine.Level
	Variety Variety
	// Sides has the challenger first. The other's User is 0 while anyone may accept.
	Sides [2]Duellist
	// StartsAt is zero unless it was accepted.
	PostedAt, StartsAt, EndedAt time.Time
	// Cells is how many each has to fill.
	Cells  int
	Ending DuelEnding
	// Rematch is the latest that was offered, or 0.
	Rematch DuelID
	Notice  DuelNotice
}

// Duellist is one side of a duel, as it stands or as it stood at the end. It is all zero for someone who has been forgotten, but for Won.
type Duellist struct {
	User UserID `json:"user"`
	// Name is any text.
	Name   string `json:"name"`
	Game   ID     `json:"game,omitempty"`
	Filled int    `json:"filled,omitempty"`
	Solved bool   `json:"solved,omitempty"`
	// Time is a solve's, with its penalty.
	Time time.Duration `json:"time,omitempty"`
	// Help tells of their mistakes, so it is for nobody else until they have solved.
	Help   Help      `json:"help,omitzero"`
	UsedAt time.Time `json:"used,omitzero"`
	Won    bool      `json:"won,omitempty"`
}

// DuelNotice is the state of the new message that a duel's channel is to get. The numbers are stored.
type DuelNotice uint8

// The notices. The zero value is that none is owed.
const (
	// ChallengeOwed is for a challenge that was made away from its channel.
	ChallengeOwed DuelNotice = iota + 1
	ResultOwed
	// ResultRefused leaves the result to the duel's own post.
	ResultRefused
)

// DuelRecord is how a player's duels with one rival have gone.
type DuelRecord struct {
	Rival     UserID
	RivalName string
	Won, Lost int
}

// NewDuel returns a challenge. An opponent with no User stands for anyone.
func NewDuel(guild GuildID, channel ChannelID, level engine.Level, challenger, opponent Duellist, now time.Time) (Duel, error) {
	if challenger.User == opponent.User {
		return Duel{}, DuelRefusal("duel.refusal.yourself")
	}
	return Duel{Guild: guild, Channel: channel, Level: level, Sides: [2]Duellist{challenger, opponent}, PostedAt: now}, nil
}

// Over reports whether it has ended. Its result never changes after that.
func (d *Duel) Over() bool { return d.Ending != 0 }

// Begun reports whether it was accepted.
func (d *Duel) Begun() bool { return !d.StartsAt.IsZero() }

// Waiting reports whether it is a challenge that may yet be accepted.
func (d *Duel) Waiting() bool { return !d.Begun() && !d.Over() }

// Running reports whether it is being played, or counted down to.
func (d *Duel) Running() bool { return d.Begun() && !d.Over() }

func (d *Duel) side(is func(*Duellist) bool) *Duellist {
	for i := range d.Sides {
		if is(&d.Sides[i]) {
			return &d.Sides[i]
		}
	}
	return nil
}

// Own returns a person's side, or nil if they have none.
func (d *Duel) Own(user UserID) *Duellist {
	return d.side(func(s *Duellist) bool { return s.User == user })
}

// Rival returns the side that a duellist plays against.
func (d *Duel) Rival(user UserID) *Duellist { return d.Facing(d.Own(user)) }

// Facing returns the other side.
func (d *Duel) Facing(side *Duellist) *Duellist {
	return d.side(func(s *Duellist) bool { return s != side })
}

// Winner returns nil unless somebody has won.
func (d *Duel) Winner() *Duellist { return d.side(func(s *Duellist) bool { return s.Won }) }

// Leader returns the side that has solved it, in a duel that runs on as the other may still beat their penalties, or else nil.
func (d *Duel) Leader() *Duellist {
	return d.side(func(s *Duellist) bool { return s.Solved && !d.Over() })
}

// Patience is how long it runs while neither touches their board. It leaves time for a solve on paper.
func (d *Duel) Patience() time.Duration { return max(30*time.Minute, 2*d.Variety.RulesAt(d.Level).Par) }

// Due returns when it ends by itself unless somebody acts, or the zero time if it is over.
// With a Leader that depends on the other's penalties, and so is for the other alone to see.
func (d *Duel) Due() time.Time {
	switch leader := d.Leader(); {
	case d.Over():
		return time.Time{}
	case d.Waiting():
		return d.PostedAt.Add(ChallengeLife)
	case leader != nil:
		return d.StartsAt.Add(leader.Time - d.Facing(leader).Help.Penalty)
	}
	used := d.Sides[0].UsedAt
	if d.Sides[1].UsedAt.After(used) {
		used = d.Sides[1].UsedAt
	}
	return used.Truncate(time.Second).Add(d.Patience())
}

// Judge ends it if it is due. Of equal times, the one that was set first wins.
func (d *Duel) Judge(now time.Time) {
	switch leader := d.Leader(); {
	case d.Over() || now.Before(d.Due()):
	case d.Waiting():
		d.end(DuelLapsed, nil, now)
	case leader != nil:
		d.end(DuelWonOnTime, leader, now)
	default:
		d.end(DuelAbandoned, nil, now)
	}
}

func (d *Duel) end(how DuelEnding, winner *Duellist, now time.Time) {
	if d.Ending, d.EndedAt, d.Notice = how, now, 0; winner != nil {
		winner.Won, d.Notice = true, ResultOwed
	}
}

// closed says why a challenge takes no answer, or nil if it does.
func (d *Duel) closed() error {
	switch {
	case d.Waiting():
		return nil
	case d.Begun():
		return DuelRefusal("duel.refusal.taken")
	case d.Ending == DuelLapsed:
		return DuelRefusal("duel.refusal.lapsed")
	}
	return DuelRefusal("duel.refusal.called-off")
}

// AcceptedBy reports whether a person has taken the challenge up.
func (d *Duel) AcceptedBy(user UserID) bool { return d.Begun() && d.Sides[1].User == user }

// MayAccept says why a person cannot accept, or nil if they can.
func (d *Duel) MayAccept(user UserID) error {
	switch opponent := d.Sides[1].User; {
	case !d.Waiting():
		return d.closed()
	case user == d.Sides[0].User:
		return DuelRefusal("duel.refusal.own-challenge")
	case opponent != 0 && opponent != user:
		return DuelRefusal("duel.refusal.for-another")
	}
	return nil
}

// MayChallenge says why a person who has a side in these duels cannot make a challenge, or nil if they can.
func MayChallenge(user UserID, theirs []Duel) error {
	var waiting int
	for _, d := range theirs {
		if d.Waiting() && d.Sides[0].User == user {
			waiting++
		}
	}
	if waiting >= MostChallenges {
		return ErrTooManyChallenges
	}
	return nil
}

// MayStart is MayAccept, given the duels that the person and the challenger have a side in. Nobody races on two clocks at once.
func (d *Duel) MayStart(user UserID, theirs []Duel) error {
	racing := func(who UserID) bool {
		return slices.ContainsFunc(theirs, func(other Duel) bool { return other.Running() && other.Own(who) != nil && !other.Own(who).Solved })
	}
	switch err := d.MayAccept(user); {
	case err != nil:
		return err
	case racing(user):
		return DuelRefusal("duel.refusal.busy")
	case racing(d.Sides[0].User):
		return DuelRefusal("duel.refusal.challenger-busy")
	}
	return nil
}

// Accept starts the countdown, and returns each side's game of their copy.
func (d *Duel) Accept(user UserID, name string, copies [2]Puzzle, now time.Time) (games [2]Game, err error) {
	if err := d.MayAccept(user); err != nil {
		return games, err
	}
	d.Sides[1], d.StartsAt = Duellist{User: user, Name: name}, now.Add(Countdown)
	for i, dealt := range copies {
		games[i] = NewOwn(d.Sides[i].User, Duelled, dealt, Position{}, d.StartsAt)
		games[i].DuelID, d.Sides[i].UsedAt = d.ID, d.StartsAt
	}
	d.Cells = games[0].Board.Empty().Count()
	return games, nil
}

// Decline is the opponent's refusal, or the challenger's withdrawal.
func (d *Duel) Decline(user UserID, now time.Time) error {
	switch {
	case d.Running() && d.Own(user) != nil:
		return DuelRefusal("duel.refusal.begun")
	case !d.Waiting():
		return d.closed()
	case user == d.Sides[0].User:
		d.end(DuelWithdrawn, nil, now)
	case user == d.Sides[1].User:
		d.end(DuelDeclined, nil, now)
	case d.Sides[1].User == 0:
		return DuelRefusal("duel.refusal.open-to-all")
	default:
		return DuelRefusal("duel.refusal.for-another")
	}
	return nil
}

// GameOf returns the game that a person plays it on.
func (d *Duel) GameOf(user UserID) (ID, error) {
	own := d.Own(user)
	if own == nil || !d.Begun() {
		return 0, DuelRefusal("duel.refusal.bystander")
	}
	return own.Game, nil
}

// Follow takes the news that a side's game has changed. A change that comes after the duel was due counts for nothing.
func (d *Duel) Follow(g *Game, now time.Time) {
	if d.Judge(now); d.Over() {
		return
	}
	own, rival := d.Own(g.User), d.Rival(g.User)
	own.Filled, own.Help, own.UsedAt = d.Cells-g.Board.Empty().Count(), g.Help, now
	if g.Solved() {
		own.Filled, own.Solved, own.Time = d.Cells, true, g.Time()
	}
	switch {
	case g.Ending == GaveUp:
		d.end(DuelResigned, rival, now)
	case own.Solved && rival.Solved && own.Time < rival.Time:
		d.end(DuelWonOnTime, own, now)
	case own.Solved && rival.Solved:
		d.end(DuelWonOnTime, rival, now)
	default:
		d.Judge(now)
	}
}

// Again returns a duellist's challenge to a rematch.
func (d *Duel) Again(user UserID, name string, now time.Time) (Duel, error) {
	if _, err := d.GameOf(user); err != nil {
		return Duel{}, err
	}
	switch rival := d.Rival(user); {
	case !d.Over():
		return Duel{}, DuelRefusal("duel.refusal.not-over")
	case rival.User == 0:
		return Duel{}, DuelRefusal("duel.refusal.rival-gone")
	default:
		next, err := NewDuel(d.Guild, d.Channel, d.Level, Duellist{User: user, Name: name}, Duellist{User: rival.User, Name: rival.Name}, now)
		next.Variety = d.Variety
		return next, err
	}
}

// Forget takes a duellist out of it. They call off a challenge, and give up a duel that runs.
func (d *Duel) Forget(user UserID, now time.Time) {
	if d.Judge(now); d.Waiting() {
		d.end(DuelWithdrawn, nil, now)
	} else if d.Running() {
		d.end(DuelResigned, d.Rival(user), now)
	}
	own := d.Own(user)
	*own = Duellist{Won: own.Won}
}

// CountingDown reports whether it is a duel's game that nobody may see yet.
func (g *Game) CountingDown(now time.Time) bool { return g.Kind == Duelled && now.Before(g.OpenedAt) }

// DuelCopy is the puzzle on one board of a duel that runs.
type DuelCopy struct {
	engine.Puzzle
	User UserID
	Game ID
}

// RecogniseCopy finds the copy that a grid is work on, right or wrong. Of two that it fits as well, it takes its sender's.
func RecogniseCopy(copies []DuelCopy, s *Sample, by UserID) (found DuelCopy, ok bool) {
	fewest := Unlike
	for _, c := range copies {
		form, changed := s.Match(c.Puzzle)
		if form != c.Puzzle {
			c.User = 0 // it has been turned, and so is nobody's board
		}
		if changed < fewest || changed == fewest && ok && c.User == by {
			found, ok, fewest = c, true, changed
		}
	}
	return found, ok
}
