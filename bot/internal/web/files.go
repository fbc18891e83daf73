package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"sync"

	"github.com/klauspost/compress/gzhttp"
	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
)

//go:embed page
var embedded embed.FS

// minified has the page's files by name, with the scripts and styles made small.
var minified = sync.OnceValue(func() map[string][]byte {
	minifier := minify.New()
	minifier.AddFunc("js", js.Minify)
	minifier.AddFunc("css", css.Minify)
	contents, page := map[string][]byte{}, must(fs.Sub(embedded, "page"))
	for _, name := range append(must(fs.Glob(page, "*.*")), must(fs.Glob(page, "*/*"))...) {
		contents[name] = must(fs.ReadFile(page, name))
		if kind := path.Ext(name)[1:]; kind == "js" || kind == "css" {
			contents[name] = must(minifier.Bytes(kind, contents[name]))
		}
	}
	return contents
})

// contentTypes does not ask the system, which on Windows may call a script plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

// compressed is for the page's files alone, as the length of an answer that holds both a secret and a user's text would give the secret away.
var compressed = must(gzhttp.NewWrapper(gzhttp.MinSize(0), gzhttp.EnableZstd(false)))

func newFile(name, caching string, content []byte) http.Handler {
	return compressed(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
		w.Header().Set("Cache-Control", caching)
		_, _ = w.Write(content)
	}))
}

// pageFiles has each file by its route. All but two lie in a folder named for their content, so that any cache may keep them.
func pageFiles(english *words.Speaker) map[string]http.Handler {
	const index, worker, types = "index.html", "worker.js", "types.js"
	contents, hash := minified(), sha256.New()
	// The words and the classic layout are in the index, which a browser keeps for use offline until the folder's name changes.
	forms := func(s *words.Speaker) any { return s.Forms("page.", "list.", "duration.", "fact.") }
	classic := must(json.Marshal(layoutOf(engine.Rules{})))
	must(0, json.NewEncoder(hash).Encode([]any{forms(english), classic}))
	var modules []string
	// A part is a folder of files that only some games need.
	parts := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		hash.Write(contents[name])
		if part := path.Dir(name); part != "." {
			parts[part] = append(parts[part], name)
		} else if path.Ext(name) == ".js" && name != worker && name != types {
			modules = append(modules, name)
		}
	}
	folder := fmt.Sprintf("%x/", hash.Sum(nil)[:6])
	page := inEachLanguage(english, func(s *words.Speaker) http.Handler {
		var html bytes.Buffer
		layout := must(template.New(index).Funcs(template.FuncMap{"say": s.Say, "ext": path.Ext}).Parse(string(contents[index])))
		must(0, layout.Execute(&html, map[string]any{"Folder": folder, "Modules": modules, "Parts": parts, "Language": s.Language, "Words": forms(s), "Layout": string(classic)}))
		return newFile(index, "no-cache", html.Bytes())
	})

	files := map[string]http.Handler{"/{$}": page, "/" + worker: newFile(worker, "no-cache", contents[worker])}
	for name, content := range contents {
		if name != index && name != worker && name != types {
			files["/"+folder+name] = newFile(name, "public, max-age=31536000, immutable", content)
		}
	}
	return files
}

// must is for work on what is compiled in.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
