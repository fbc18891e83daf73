package main

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/engine"
)

var gridLine = regexp.MustCompile("`([.1-9]{81})`")

func gridIn(m discordtest.Message) (engine.Grid, error) {
	line := gridLine.FindStringSubmatch(m.Text())
	if line == nil {
		return engine.Grid{}, fmt.Errorf("no grid in %q", m.Text())
	}
	return engine.ParseGrid(line[1])
}

// player is someone at a board, who knows only what its message shows.
type player struct {
	discordtest.Player
	board discordtest.Message
	grid  engine.Grid
}

// see takes a reply as the new state of the board.
func (p *player) see(reply discordtest.Reply, err error) error {
	if err != nil {
		return err
	}
	grid, err := gridIn(reply.Message)
	if err == nil {
		p.board, p.grid = reply.Message, grid
	}
	return err
}

func (p *player) tap(ctx context.Context, button string) error {
	return p.see(p.Press(ctx, p.board, button))
}

func (p *player) empty() engine.Cells { return engine.AllCells().AndNot(p.grid.Filled()) }

// reach taps through to a cell's digits.
func (p *player) reach(ctx context.Context, c engine.Cell) error {
	key := func(i int) string { return p.board.Components[i/3].Components[i%3].CustomID }
	for range 5 {
		button := "Boxes"
		switch text := p.board.Text(); {
		case strings.Contains(text, "for "+c.String()):
			return nil
		case strings.Contains(text, "Pick a box"):
			button = key(c.Box())
		case strings.Contains(text, "Pick a cell in "+c.Houses()[0].String()):
			button = key(c.Row()%3*3 + c.Column()%3)
		}
		if err := p.tap(ctx, button); err != nil {
			return err
		}
	}
	return fmt.Errorf("%v cannot be reached from %q", c, p.board.Text())
}

// mover keeps one cell's keypad on screen, so that each of their taps is a move to store and draw.
type mover struct {
	discordtest.Player
	keypad discordtest.Message
	cell   engine.Cell
}

// move enters a digit, and fails unless the answer shows it in a new picture. Successive turns give different digits.
func (m mover) move(ctx context.Context, turn int) error {
	digit, after := engine.Digit(1+turn%9), player{}
	if err := after.see(m.Press(ctx, m.keypad, digit.String())); err != nil {
		return err
	}
	if after.grid[m.cell] != digit || after.board.Picture() == nil {
		return fmt.Errorf("the answer does not show %v=%v: %q", m.cell, digit, after.board.Text())
	}
	return nil
}

const playersPerServer = 25

// seatMovers has new players, in new servers, open today's daily.
func (s *site) seatMovers(ctx context.Context, count int) ([]mover, error) {
	zone, err := zoneFarFromMidnight()
	if err != nil {
		return nil, err
	}
	movers := make([]mover, count)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(4)
	for first := 0; first < count; first += playersPerServer {
		home := s.addServer()
		group.Go(func() error {
			post, err := home.openToday(ctx, zone)
			for i := first; i < min(count, first+playersPerServer) && err == nil; i++ {
				movers[i], err = seat(ctx, home.join(discordtest.ManageServer), post)
			}
			return err
		})
	}
	return movers, group.Wait()
}

func seat(ctx context.Context, who discordtest.Player, post discordtest.Message) (mover, error) {
	p := player{Player: who, board: post}
	if err := p.tap(ctx, "Play"); err != nil {
		return mover{}, err
	}
	cell := p.empty().First()
	err := p.reach(ctx, cell)
	return mover{who, p.board, cell}, err
}
