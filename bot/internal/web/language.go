package web

import (
	"net/http"
	"sync"

	"github.com/sudokubot/sudokubot/bot/words"
)

// speakerFor returns the speaker of a request's language. A page sends its own, in the address where it can set no header.
func speakerFor(english *words.Speaker, r *http.Request) *words.Speaker {
	if query := r.URL.Query(); query.Has("lang") {
		return english.For(query.Get("lang"))
	}
	return english.Accepting(r.Header.Get("Accept-Language"))
}

// inEachLanguage serves a file that is written for a language when that is first asked for.
func inEachLanguage(english *words.Speaker, write func(*words.Speaker) http.Handler) http.Handler {
	files := map[*words.Speaker]func() http.Handler{}
	for _, tag := range words.Languages {
		s := english.For(tag.String())
		files[s] = sync.OnceValue(func() http.Handler { return write(s) })
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s := speakerFor(english, r)
		w.Header().Add("Vary", "Accept-Language")
		w.Header().Set("Content-Language", s.Language.String())
		files[s]().ServeHTTP(w, r)
	})
}
