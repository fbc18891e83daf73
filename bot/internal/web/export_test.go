package web

import (
	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
)

// LayoutOf is what the API tells a page of a variant.
func LayoutOf(rules engine.Rules) any { return unusualLayout(words.English, rules, game.About{}) }
