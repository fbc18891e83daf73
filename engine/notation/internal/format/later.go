package format

import (
	"crypto/sha256"

	lru "github.com/hashicorp/golang-lru/v2"
)

// A pending item may need a search, which is put off until somebody wants more than to know that it is there.
type pending struct {
	key  [sha256.Size]byte
	read func() Item
}

// settled keeps the latest, since one text is often read several times over.
var settled, _ = lru.New[[sha256.Size]byte, Item](32) // only a size of 0 fails

// later returns an item that read will make. The text is all that it depends on.
func later(text string, read func() Item) Item {
	return Item{pending: &pending{sha256.Sum256([]byte(text)), read}}
}

// Settled returns the item with its Game or its Refusal.
func (i Item) Settled() Item {
	if i.pending == nil {
		return i
	}
	item, known := settled.Get(i.pending.key)
	if !known {
		item = i.pending.read()
		settled.Add(i.pending.key, item)
	}
	return item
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
