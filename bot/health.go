package bot

import (
	"sync/atomic"

	"github.com/sudokubot/sudokubot/bot/internal/monitor"
)

// counts is what the router has done since the start.
type counts struct {
	answers                               monitor.Durations
	repeated, limited, failed, unanswered atomic.Int64
}

func (b *bot) health() error {
	return nil
}

func (b *bot) metrics(p *monitor.Page) {
	p.Histogram("sudokubot_interaction_seconds", "Time from an interaction's arrival until its last reply.", &b.counts.answers)
	p.Counter("sudokubot_interactions_repeated_total", "Second deliveries that were ignored.", b.counts.repeated.Load())
	p.Counter("sudokubot_interactions_limited_total", "Interactions refused because one user sent too many.", b.counts.limited.Load())
	p.Counter("sudokubot_interactions_failed_total", "Interactions answered with an apology.", b.counts.failed.Load())
	p.Counter("sudokubot_interactions_unanswered_total", "Interactions whose reply Discord did not take.", b.counts.unanswered.Load())
	p.Gauge("sudokubot_slow_jobs", "Ratings, hints, searches and deals that are queued or running.",
		int64(b.ratings.Len()+b.hints.Len()+b.puzzles.Len()+b.deals.Len()))
	p.Gauge("sudokubot_last_backup_timestamp_seconds", "When the newest scheduled backup was made, or 0.", b.backups.Latest())
}
