package daily

import (
	"cmp"
	"context"
	"maps"

	"github.com/sudokubot/sudokubot/engine/game"
)

// Speaks notes a server's locale in Discord. An empty one says nothing.
func (r *Roster) Speaks(guild game.GuildID, locale string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if locale != "" && r.locales[guild] != locale {
		r.locales[guild], r.newLocales[guild] = locale, locale
		r.wake.send()
	}
}

// Locale returns that of a server's posts: a manager's choice, or else Discord's. It is empty if neither is known.
func (r *Roster) Locale(ctx context.Context, guild game.GuildID) (string, error) {
	stored, chosen, err := r.scheduler.db.Language(ctx, guild)
	r.mu.Lock()
	defer r.mu.Unlock()
	return cmp.Or(chosen, r.locales[guild], stored), err
}

func (r *Roster) recordLocales(ctx context.Context) error {
	r.mu.Lock()
	noted := maps.Clone(r.newLocales)
	r.mu.Unlock()
	if err := r.scheduler.db.RecordLocales(ctx, noted); err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	maps.DeleteFunc(r.newLocales, func(guild game.GuildID, latest string) bool { return noted[guild] == latest })
	return nil
}
