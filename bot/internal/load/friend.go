package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/board"
)

// friend is a page on a shared board. It tells its selection, sends its moves, and is pushed the others'.
type friend struct {
	*page
	writer  string
	open    []engine.Cell
	screens *screens
	socket  *websocket.Conn

	// showing guards shown, the end of the log on its screen, which both a push and an answer bring.
	showing sync.Mutex
	shown   logTail
}

func (f *friend) stroke(kind board.MoveKind, cell engine.Cell, digit int) string {
	return fmt.Sprintf(`{"kind":"play","moves":[[%d,%d,%d]],"made":%d,"seen":%d}`, kind, cell, digit, time.Now().UnixMilli(), f.onScreen().length())
}

func (f *friend) send(ctx context.Context, strokes ...string) error {
	batch := fmt.Sprintf(`{"writer":%q,"first":%d,"cursor":%q,"strokes":[%s]}`, f.writer, f.made+1, f.onScreen().Cursor, strings.Join(strokes, ","))
	f.made += len(strokes)
	tail, err := f.request(ctx, http.MethodPost, "/strokes", batch)
	return errors.Join(err, f.show(tail))
}

// pencil gives the board the longer log of a game that is well under way.
func (f *friend) pencil(ctx context.Context, marks int, random *rand.Rand) error {
	var strokes []string
	for range marks {
		strokes = append(strokes, f.stroke(board.Mark, f.open[random.IntN(len(f.open))], 1+random.IntN(9)))
	}
	return f.send(ctx, strokes...)
}

func (f *friend) place(ctx context.Context, cell engine.Cell, digit int, due time.Time) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.screens.expect(fmt.Sprint(f.writer, ":", f.made+1), due)
	return errors.Join(f.selects(int(cell)), f.send(ctx, f.stroke(board.Place, cell, digit)))
}

func (f *friend) selects(cells ...int) error {
	return f.socket.WriteJSON(map[string]any{"game": f.game, "cells": cells})
}

func (f *friend) onScreen() logTail {
	f.showing.Lock()
	defer f.showing.Unlock()
	return f.shown
}

// show times the others' events that are new to this screen.
func (f *friend) show(tail logTail) error {
	f.showing.Lock()
	defer f.showing.Unlock()
	had := f.shown.length()
	if tail.From > had {
		return errors.New("a page was sent a log with a gap")
	} else if tail.length() <= had {
		return nil
	}
	for _, sent := range tail.Events[had-tail.From:] {
		var event struct{ ID string }
		if err := json.Unmarshal(sent, &event); err != nil {
			return err
		}
		if !strings.HasPrefix(event.ID, f.writer+":") {
			f.screens.show(event.ID)
		}
	}
	f.shown = tail
	return nil
}

func (f *friend) connect(ctx context.Context) error {
	socket, response, err := new(websocket.Dialer).DialContext(ctx, "ws://"+f.hall.address+"/api/live", nil)
	if err != nil {
		return err
	}
	f.socket = socket
	context.AfterFunc(ctx, func() { _ = socket.Close() })
	return errors.Join(response.Body.Close(), socket.WriteJSON(map[string]string{"key": f.key, "browser": pageName, "page": pageName}), f.selects())
}

// watch returns when the socket breaks. The page counts as live once it has heard who else is there.
func (f *friend) watch(ctx context.Context) {
	for live := false; ; {
		var news struct {
			Changed bool
			Table   *logTail
			Present *struct{}
		}
		err := f.socket.ReadJSON(&news)
		switch {
		case err != nil:
		case news.Present != nil && !live:
			live = true
			f.hall.live.Add(1)
		case news.Table != nil:
			err = f.show(*news.Table)
		case news.Changed:
			var tail logTail
			tail, err = f.request(ctx, http.MethodGet, "?cursor="+f.onScreen().Cursor, "")
			err = errors.Join(err, f.show(tail))
		}
		if err != nil {
			if live {
				f.hall.live.Add(-1)
			}
			return
		}
	}
}
