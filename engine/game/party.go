package game

import (
	"errors"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine/board"
)

// MostPlayers is how many can play one board at a time.
const MostPlayers = 8

// mostSeats bounds how many may come and go, since each stays on the list.
const mostSeats = 100

// MostNewParties is how many shared boards that a person started within the hour may be unfinished. Each is a post that keeps changing.
const MostNewParties = 5

// starter is the seat of whoever began a shared board.
const starter board.Player = 1

// LiveParty is the invitation to a shared board, whose subject is the game.
const LiveParty LiveKind = "together"

// The refusals of a shared board.
var (
	ErrPartyFull      = errors.New("the board has no free seat")
	ErrPartyOver      = errors.New("the shared board is over")
	ErrRemoved        = errors.New("the host removed the player")
	ErrLeft           = errors.New("the player has left")
	ErrNotHost        = errors.New("only the host may")
	ErrNotRemovable   = errors.New("the player cannot be removed")
	ErrTooManyParties = errors.New("the player has started too many boards")
)

// Party is the people who play one board, and the channel that was invited.
type Party struct {
	Guild   GuildID   `json:"guild"`
	Channel ChannelID `json:"channel"`
	// Seats are in the order of joining. None is ever dropped or given to another.
	Seats []Seat      `json:"seats"`
	Hint  *SharedHint `json:"hint,omitempty"`
}

// SeatState says whether a seat's player is at the board. The numbers are stored.
type SeatState uint8

// The states of a seat.
const (
	Playing SeatState = iota
	Left
	Removed
)

// Seat is one person's place at a shared board.
type Seat struct {
	// Player counts from 1, and is what their events carry. So the log names nobody once User and Name are forgotten.
	Player board.Player `json:"player"`
	User   UserID       `json:"user,omitempty"`
	Name   string       `json:"name,omitempty"`
	// Colour is below MostPlayers, and differs among those who are playing.
	Colour int       `json:"colour,omitempty"`
	State  SeatState `json:"state,omitempty"`
	// Typed is the player's own Game.Typed.
	Typed string `json:"typed,omitempty"`
	// Trace stands for a removed player who has been forgotten, until the board is over. It cannot be turned back into a User.
	Trace string `json:"trace,omitempty"`
}

// NewTogether returns a shared board with its starter seated, and any work that the puzzle came with.
func NewTogether(user UserID, name string, guild GuildID, channel ChannelID, p Puzzle, work Position, now time.Time) Game {
	g := NewOwn(user, Together, p, work, now)
	g.Party = &Party{Guild: guild, Channel: channel, Seats: []Seat{{Player: starter, User: user, Name: name}}}
	for i := range g.Board.Log {
		g.Board.Log[i].By = starter
	}
	return g
}

// MayStartParty says why a person who has joined these unfinished boards cannot start another, or nil if they can.
func MayStartParty(user UserID, unfinished []Game, now time.Time) error {
	var started int
	for _, g := range unfinished {
		if g.Party.Seat(starter).User == user && now.Sub(g.OpenedAt) < time.Hour {
			started++
		}
	}
	if started >= MostNewParties {
		return ErrTooManyParties
	}
	return nil
}

// Seat returns a player's seat, which is zero if there is none.
func (p *Party) Seat(player board.Player) Seat {
	if player < 1 || int(player) > len(p.Seats) {
		return Seat{}
	}
	return p.Seats[player-1]
}

// seatOf returns nil for someone who has never joined.
func (p *Party) seatOf(user UserID) *Seat {
	if i := slices.IndexFunc(p.Seats, func(s Seat) bool { return s.User == user }); i >= 0 && user != 0 {
		return &p.Seats[i]
	}
	return nil
}

// Has reports whether a person is playing.
func (p *Party) Has(user UserID) bool {
	s := p.seatOf(user)
	return s != nil && s.State == Playing
}

// Bars reports whether a person has been removed.
func (p *Party) Bars(user UserID) bool {
	s := p.seatOf(user)
	return s != nil && s.State == Removed
}

// Admits returns why a person who has joined may not play now, or nil if they may. known is false for anyone else.
func (p *Party) Admits(user UserID) (known bool, why error) {
	s := p.seatOf(user)
	if s == nil {
		return false, nil
	}
	return true, [...]error{Left: ErrLeft, Removed: ErrRemoved}[s.State]
}

// Playing returns the seats of those who are at the board.
func (p *Party) Playing() []Seat {
	return slices.DeleteFunc(slices.Clone(p.Seats), func(s Seat) bool { return s.State != Playing })
}

// Host is whoever started the board or, while they are away, the earliest of the others. It is 0 if nobody is playing.
func (p *Party) Host() board.Player {
	if playing := p.Playing(); len(playing) > 0 {
		return playing[0].Player
	}
	return 0
}

// Forget leaves a person's moves on a shared board as nobody's, and reports whether any seat still has a person.
// One who was removed leaves their trace, or to be forgotten would be a way back in.
func (g *Game) Forget(user UserID, trace string) (anyone bool) {
	p := g.Party
	if s := p.seatOf(user); s != nil {
		barred := s.State == Removed && !g.Ended()
		if *s = (Seat{Player: s.Player, Colour: s.Colour, State: Left}); barred {
			s.State, s.Trace = Removed, trace
		}
		p.dropHintOf(s.Player)
	}
	return slices.ContainsFunc(p.Seats, func(s Seat) bool { return s.User != 0 })
}

// Recall has the party bar a person again, if the trace is that of a removed seat. Whoever it bars can change nothing, so this is never stored.
func (p *Party) Recall(user UserID, trace string) {
	for i, s := range p.Seats {
		if s.Trace == trace {
			p.Seats[i].User = user
		}
	}
}

// Player returns what the events of the game's User carry.
func (g *Game) Player() board.Player {
	if g.Party == nil {
		return board.Player(g.User)
	}
	if s := g.Party.seatOf(g.User); s != nil {
		return s.Player
	}
	return 0
}

// SeenBy makes a person the User of a shared board, which is stored as nobody's.
func (g *Game) SeenBy(user UserID) {
	g.User = user
	g.Typed = g.Party.Seat(g.Player()).Typed
}

// Stored returns a shared board as nobody's. It is the reverse of SeenBy.
func (g Game) Stored() Game {
	if g.Party == nil {
		return g
	}
	for i := range g.Party.Seats {
		if s := &g.Party.Seats[i]; g.Ended() || s.State != Playing {
			s.Typed = ""
		} else if s.User == g.User {
			s.Typed = g.Typed
		}
		if g.Ended() {
			g.Party.Seats[i].Trace = ""
		}
	}
	g.User, g.Typed = 0, ""
	return g
}

// IsHost reports whether the User may remove players and give up for all. Anyone is the host of a game of their own.
func (g *Game) IsHost() bool {
	return g.Party == nil || g.Party.Has(g.User) && g.Party.Host() == g.Player()
}

// Join seats the User, or gives them their old seat back. For one who is playing, it only keeps their name.
func (g *Game) Join(name string) error {
	p := g.Party
	s, playing := p.seatOf(g.User), p.Playing()
	switch {
	case p.Bars(g.User):
		return ErrRemoved
	case p.Has(g.User):
		s.Name = name
		return nil
	case g.Ended():
		return ErrPartyOver
	case len(playing) == MostPlayers || s == nil && len(p.Seats) == mostSeats:
		return ErrPartyFull
	case s == nil:
		p.Seats = append(p.Seats, Seat{Player: board.Player(len(p.Seats) + 1), User: g.User, Colour: len(p.Seats) % MostPlayers})
		s = &p.Seats[len(p.Seats)-1]
	}
	for slices.ContainsFunc(playing, func(other Seat) bool { return other.Colour == s.Colour }) {
		s.Colour = (s.Colour + 1) % MostPlayers
	}
	s.Name, s.State = name, Playing
	return nil
}

// Leave frees the User's place. Their moves stay, and they may come back.
func (g *Game) Leave() error {
	if g.Ended() {
		return ErrEnded
	}
	g.Party.seatOf(g.User).State = Left
	return nil
}

// Removable returns those whom the host could remove, or whose moves they could still take back.
func (g *Game) Removable() []Seat {
	return slices.DeleteFunc(slices.Clone(g.Party.Seats), func(s Seat) bool {
		return !g.mayRemove(s.Player) || s.State != Playing && !g.Board.Log.HasMovesOf(s.Player)
	})
}

func (g *Game) mayRemove(who board.Player) bool {
	return who != starter && who != g.Party.Host() && g.Party.Seat(who).Player != 0
}

// Remove bars a player from the board for good, and may take back all their moves.
func (g *Game) Remove(who board.Player, takeBack bool, now time.Time) error {
	switch {
	case g.Ended():
		return ErrEnded
	case !g.IsHost():
		return ErrNotHost
	case !g.mayRemove(who):
		return ErrNotRemovable
	}
	g.Party.Seats[who-1].State = Removed
	if takeBack {
		g.Party.dropHintOf(who)
		g.Board.Replay(g.Board.Log.Without(who))
		g.edited(now)
	}
	return nil
}

// Share is how many of a board's entries a player placed.
type Share struct {
	Seat
	Placed int
}

// Shares lists those who are playing or have a digit on the board, the busiest first.
func (g *Game) Shares() (shares []Share) {
	placed := map[board.Player]int{}
	for _, author := range g.Board.Log.Authors(&g.Board.Givens) {
		placed[author]++
	}
	for _, s := range g.Party.Seats {
		if s.State == Playing || placed[s.Player] > 0 {
			shares = append(shares, Share{s, placed[s.Player]})
		}
	}
	slices.SortStableFunc(shares, func(a, b Share) int { return b.Placed - a.Placed })
	return shares
}

// Overwrites returns the cells that the User has lately lost to a friend.
func (g *Game) Overwrites() []board.Overwrite {
	return g.Board.Log.LateOverwrites(&g.Board.Givens, g.Player())
}
