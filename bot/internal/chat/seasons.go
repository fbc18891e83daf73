package chat

import (
	"context"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/bot/internal/when"
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine/game"
)

func seasonOption(description string) *option {
	return &option{Type: textOption, Name: "season", Description: description, Autocomplete: true, MaxLength: 40}
}

func suggestSeasons(ctx context.Context, r *Request) (view.Reply, error) {
	seasons, err := r.Standings.Seasons(ctx, r.caller)
	names, typed := view.Suggestions{}, strings.ToLower(strings.TrimSpace(r.text("season")))
	for _, season := range seasons {
		if name := r.view.SeasonName(season); strings.Contains(words.Fold(name), words.Fold(typed)) || strings.Contains(strings.ToLower(season.First().Date().Format("January 2006")), typed) ||
			strings.HasPrefix(season.First().String(), typed) {
			names = append(names, name)
		}
	}
	return names[:min(len(names), view.MaxSuggestions)], err
}

// season reads the option, as it was suggested or as a month is typed. It is 0 if that was left out.
func (r *Request) season(ctx context.Context) (game.Season, error) {
	typed, given := r.Text("season")
	if !given {
		return 0, nil
	}
	seasons, err := r.Standings.Seasons(ctx, r.caller)
	if err != nil {
		return 0, err
	}
	year, month, isMonth := when.ParseMonth(typed)
	i := slices.IndexFunc(seasons, func(s game.Season) bool {
		first := s.First().Date()
		return strings.EqualFold(r.view.SeasonName(s), strings.TrimSpace(typed)) || first.Month() == month && (year == 0 || first.Year() == year)
	})
	switch {
	case i >= 0:
		return seasons[i], nil
	case isMonth:
		return 0, view.Slip("season.none-then")
	}
	return 0, view.Slip("season.not-a-month")
}

// readChampion gives 0 if no role was named, and only errors that are written for the player.
func readChampion(r *Request) (game.RoleID, error) {
	switch role, given := r.RoleOption("champion"); {
	case !given:
		return 0, nil
	case role.Managed || role.ID == game.RoleID(r.Guild):
		return 0, view.Slip("season.role.not-given")
	case role.Moderates():
		return 0, view.Slip("season.role.moderates")
	default:
		return role.ID, nil
	}
}

func stopCrowning(ctx context.Context, r *Request) (view.Reply, error) {
	return r.showStatus(r.Servers.StopCrowning(ctx, r.caller, game.TrackID(r.args[0])))
}

func export(ctx context.Context, r *Request) (view.Reply, error) {
	season, err := r.season(ctx)
	if err != nil {
		return nil, err
	}
	sheet := r.view.NewSheet(season)
	err = r.Servers.EachResult(ctx, r.caller, season, sheet.Add)
	return sheet.Message(), err
}
