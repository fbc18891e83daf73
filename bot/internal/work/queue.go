// Package work keeps slow jobs from crowding out everything else.
package work

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/sudokubot/sudokubot/engine/game"
)

// The reasons why a job is not run.
var (
	ErrUserBusy = errors.New("the user already has a job")
	ErrFull     = errors.New("the queue is full")
	ErrStopped  = errors.New("the queue has stopped")
)

// Limits sizes a Queue.
type Limits struct {
	// Glance is how much time on a core a job gets before it has to queue.
	Glance time.Duration
	// Timeout is how long a job may run when its turn comes.
	Timeout time.Duration
	// Jobs bounds the running job and those that wait, together.
	Jobs int
}

// Queue runs slow jobs one at a time, in order, with at most one for each user.
type Queue struct {
	limits   Limits
	cores    *Cores
	lifetime context.Context
	turn     *semaphore.Weighted

	mu    sync.Mutex
	users map[game.UserID]bool
}

// NewQueue returns a queue whose jobs are cut short when lifetime ends.
func NewQueue(lifetime context.Context, cores *Cores, limits Limits) *Queue {
	return &Queue{limits: limits, cores: cores, lifetime: lifetime, turn: semaphore.NewWeighted(1), users: map[game.UserID]bool{}}
}

// Job is work that may turn out to be slow.
type Job struct {
	User game.UserID
	// Try does the work from the start until ctx ends, and reports whether it finished.
	// It should call Err on ctx itself often, since that is where it makes way for other jobs.
	Try func(ctx context.Context) bool
	// Queued, if set, is told how many jobs are ahead when a glance was not enough.
	Queued func(ahead int)
}

// Run tries the job briefly, so that an easy one never waits behind a hard one,
// and failing that tries it again in its turn. An error means that it got no turn.
func (q *Queue) Run(ctx context.Context, job Job) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(q.lifetime, cancel)()

	if q.glance(ctx, job) {
		return nil
	}
	ahead, err := q.join(job.User)
	if err != nil {
		return err
	}
	defer q.leave(job.User)
	if job.Queued != nil {
		job.Queued(ahead)
	}
	if q.turn.Acquire(ctx, 1) != nil {
		if q.lifetime.Err() != nil {
			return ErrStopped
		}
		return ErrFull
	}
	defer q.turn.Release(1)
	q.try(ctx, forever, job)
	return nil
}

// glance takes one user's jobs singly, so that many of them get no more of the cores than one.
func (q *Queue) glance(ctx context.Context, job Job) bool {
	defer q.cores.glances.Take(job.User)()
	return q.try(ctx, q.limits.Glance, job)
}

func (q *Queue) try(ctx context.Context, budget time.Duration, job Job) bool {
	ctx, cancel := context.WithTimeout(ctx, q.limits.Timeout)
	defer cancel()
	share := q.cores.share(ctx, budget)
	defer share.end()
	return job.Try(share)
}

// Len is how many jobs are running or waiting, apart from those still at their glance.
func (q *Queue) Len() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.users)
}

func (q *Queue) join(user game.UserID) (ahead int, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch ahead = len(q.users); {
	case q.users[user]:
		return 0, ErrUserBusy
	case ahead >= q.limits.Jobs:
		return 0, ErrFull
	}
	q.users[user] = true
	return ahead, nil
}

func (q *Queue) leave(user game.UserID) {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.users, user)
}
