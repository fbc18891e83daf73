package format

import (
	"context"
	"crypto/sha256"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/variant/search"
)

// A pending item may need a search, which is put off until somebody wants more than to know that it is there.
type pending struct {
	key  [sha256.Size]byte
	read func(context.Context) Item
}

// settled keeps the latest, since one text is often read several times over.
var settled, _ = lru.New[[sha256.Size]byte, Item](32) // only a size of 0 fails

// later returns an item that read will make. The text is all that it depends on.
func later(text string, read func(context.Context) Item) Item {
	return Item{pending: &pending{sha256.Sum256([]byte(text)), read}}
}

// Settled returns the item with its Game or its Refusal. Once ctx has ended, that is the time limit unless it was settled lately.
func (i Item) Settled(ctx context.Context) Item {
	if i.pending == nil {
		return i
	}
	if item, known := settled.Get(i.pending.key); known {
		return item
	}
	if ctx.Err() == nil {
		// A search that was cut short would make a guest of a variant.
		if item := i.pending.read(ctx); ctx.Err() == nil {
			settled.Add(i.pending.key, item)
			return item
		}
	}
	return Item{Refusal: engine.Refuse(search.CauseTimeLimit, "rule.time-limit")}
}

// Unsettled counts the different items that are still to be settled.
func Unsettled(items []Item) int {
	keys := map[[sha256.Size]byte]bool{}
	for _, item := range items {
		if item.pending != nil {
			keys[item.pending.key] = true
		}
	}
	return len(keys)
}
