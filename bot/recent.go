package bot

import (
	"slices"
	"sync"
)

const recentEntries = 32

// recent remembers the last few values that were slow to make. The zero value is ready for concurrent use.
type recent[K comparable, V any] struct {
	mu     sync.Mutex
	keys   [recentEntries]K
	values [recentEntries]V
	puts   int
}

func (r *recent[K, V]) get(key K) (value V, ok bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	i := slices.Index(r.keys[:min(r.puts, recentEntries)], key)
	if i < 0 {
		return value, false
	}
	return r.values[i], true
}

// getOrMake returns the remembered value, or else makes and remembers it.
func (r *recent[K, V]) getOrMake(key K, create func() V) V {
	value, ok := r.get(key)
	if !ok {
		value = create()
		r.put(key, value)
	}
	return value
}

func (r *recent[K, V]) put(key K, value V) {
	r.mu.Lock()
	defer r.mu.Unlock()
	oldest := r.puts % recentEntries
	r.keys[oldest], r.values[oldest] = key, value
	r.puts++
}
