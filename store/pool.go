package store

import (
	"context"
	"database/sql"
	"sync"

	"golang.org/x/sync/semaphore"
)

// pool is a set of connections that keeps its statements prepared, as parsing one costs more than running most.
// No query has a value in its text, so they are few.
type pool struct {
	*sql.DB
	// prepared maps a query to its *sql.Stmt.
	prepared sync.Map
	// places serves transactions in the order in which they came, where database/sql would pick at random.
	places *semaphore.Weighted
}

func openPool(source string, connections int) (*pool, error) {
	db, err := sql.Open("sqlite", source)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return &pool{DB: db, places: semaphore.NewWeighted(int64(connections))}, nil
}

type turnKey struct{}

// InTurn returns a context whose transactions each wait for take before they join the line for a connection.
// With one turn for each player, a flood from one of them puts one transaction ahead of anyone else's.
func InTurn(ctx context.Context, take func() (done func())) context.Context {
	return context.WithValue(ctx, turnKey{}, take)
}

func takeTurn(ctx context.Context) (done func()) {
	if take, ok := ctx.Value(turnKey{}).(func() func()); ok {
		return take()
	}
	return func() {}
}

func (p *pool) inLine(ctx context.Context, use func() error) error {
	defer takeTurn(ctx)()
	return p.withPlace(ctx, use)
}

func (p *pool) withPlace(ctx context.Context, use func() error) error {
	if err := p.places.Acquire(ctx, 1); err != nil {
		return err
	}
	defer p.places.Release(1)
	return use()
}

// tx is a transaction with the context that it runs under.
type tx struct {
	ctx context.Context
	// statement returns this transaction's own handle, so closing it leaves the kept one open.
	statement func(query string) (*sql.Stmt, error)
	// act is what the watcher is to hear, or nil if this is no act.
	act *Act
}

func (p *pool) transact(ctx context.Context, body func(tx) error) error {
	return p.inLine(ctx, func() error { return p.transactNow(ctx, body) })
}

func (p *pool) transactNow(ctx context.Context, body func(tx) error) error {
	begun, err := p.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	var unprepared []string
	defer func() {
		_ = begun.Rollback() // does nothing after a commit
		// Only now, since preparing takes a connection, and the transaction may have held the last one.
		for _, query := range unprepared {
			p.keep(ctx, query)
		}
	}()
	statement := func(query string) (*sql.Stmt, error) {
		if kept, ok := p.prepared.Load(query); ok {
			return begun.StmtContext(ctx, kept.(*sql.Stmt)), nil
		}
		unprepared = append(unprepared, query)
		return begun.PrepareContext(ctx, query)
	}
	if err := body(tx{ctx: ctx, statement: statement}); err != nil {
		return err
	}
	return begun.Commit()
}

// keep prepares a query for later transactions. If that fails, the next one to use it tries again.
func (p *pool) keep(ctx context.Context, query string) {
	if _, known := p.prepared.Load(query); known {
		return
	}
	if statement, err := p.PrepareContext(ctx, query); err == nil {
		p.prepared.Store(query, statement) // closing the pool closes it
	}
}
