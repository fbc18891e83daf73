package daily

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/store"
)

// crown takes the role from whoever the bot gave it to, and gives it to the champions of the latest season.
func (s seasons) crown(ctx context.Context, c store.Coronation) error {
	var champions []game.Wearer
	if c.Role != 0 && c.Season != 0 {
		result, err := s.db.SeasonResult(ctx, c.Guild, c.Season)
		if err != nil {
			return err
		}
		for _, champion := range result.Champions() {
			champions = append(champions, game.Wearer{Guild: c.Guild, User: champion.User, Role: c.Role})
		}
	}
	var refusal game.CrownRefusal
	former := slices.DeleteFunc(c.Wearers, func(w game.Wearer) bool { return slices.Contains(champions, w) })
	for i, w := range slices.Concat(former, champions) {
		refused, err := s.setRole(ctx, w, i >= len(former))
		if err != nil {
			s.log.Warn("could not move a champion's role; trying again", "guild", c.Guild, "error", err)
			return s.db.EndCoronation(ctx, c, "", s.now().Add(time.Minute))
		}
		refusal = cmp.Or(refusal, refused)
	}
	var again time.Time
	if refusal != "" {
		s.log.Warn("was refused a champion's role; /manage status there says why", "guild", c.Guild, "refusal", refusal)
	}
	if refusal == game.CrownNotAllowed {
		again = s.now().Add(24 * time.Hour)
	}
	return s.db.EndCoronation(ctx, c, refusal, again)
}

// setRole records a role before it is given, so that no crash leaves one that is never taken back.
func (s seasons) setRole(ctx context.Context, w game.Wearer, worn bool) (game.CrownRefusal, error) {
	if worn {
		if err := s.db.SetWearing(ctx, w, true); err != nil {
			return "", err
		}
		return s.Herald.SetRole(ctx, w, true)
	}
	refusal, err := s.Herald.SetRole(ctx, w, false)
	if err != nil || refusal == game.CrownNotAllowed {
		return refusal, err
	}
	return "", s.db.SetWearing(ctx, w, false)
}

// Uncrown tries once to take back a person's roles, for when the record of them is about to go.
func (s *Scheduler) Uncrown(ctx context.Context, user game.UserID) error {
	roles, err := s.db.RolesOf(ctx, user)
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	for _, w := range roles {
		if refusal, err := s.Herald.SetRole(ctx, w, false); err != nil || refusal == game.CrownNotAllowed {
			s.log.Warn("could not take back the role of a champion who asked to be forgotten", "guild", w.Guild, "error", err)
		}
	}
	return err
}
