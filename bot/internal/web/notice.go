package web

import (
	"html/template"
	"net/http"
	"strings"
	"sync"

	"github.com/russross/blackfriday/v2"

	"github.com/sudokubot/sudokubot/docs"
)

// NoticePath is where the privacy notice is served, below the public address.
const NoticePath = "/privacy"

const noticeStyle = `:root{color-scheme:light dark}body{font:16px/1.5 system-ui,sans-serif;max-width:50rem;margin:auto;padding:1rem}` +
	`table{border-collapse:collapse;font-size:.875rem}td,th{border:1px solid #888;padding:.4rem;text-align:left;vertical-align:top}`

const noticeLayout = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">` +
	`<title>{{.Title}}</title><link rel="stylesheet" href="privacy.css"><main>{{.Notice}}{{with .Link}}<p><a href="{{.}}">{{$.Label}}</a>{{end}}</main></html>`

// addNotice serves the manual's own notice, as far as it is for players.
func (s *Server) addNotice(mux *http.ServeMux) {
	page := sync.OnceValue(func() http.Handler {
		forPlayers, _, _ := strings.Cut(docs.Privacy, "\n## For operators")
		var html strings.Builder
		must(0, template.Must(template.New("").Parse(noticeLayout)).Execute(&html, map[string]any{
			"Title": s.Words.Say("links.privacy"), "Label": s.Words.Say("links.report"), "Link": s.ReportURL,
			"Notice": template.HTML(blackfriday.Run([]byte(forPlayers))),
		}))
		return newFile("privacy.html", "no-cache", []byte(html.String()))
	})
	mux.HandleFunc("GET "+NoticePath, func(w http.ResponseWriter, r *http.Request) { page().ServeHTTP(w, r) })
	mux.Handle("GET "+NoticePath+".css", newFile("privacy.css", "no-cache", []byte(noticeStyle)))
}
