package notation

import (
	"context"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation/internal/format"
	"github.com/sudokubot/sudokubot/engine/phrase"
)

// MaxAnswerBytes is the most that SudokuPad's host may send for one short link.
const MaxAnswerBytes = format.MostUnpacked

// A ShortLink only names a puzzle that SudokuPad keeps. It is the error for a text that holds one and no puzzle,
// and is an *engine.Refusal too, for a caller that fetches nothing.
type ShortLink struct {
	// id has its parts percent-encoded. None is empty, starts with a dot or holds a slash.
	id string
	// AmongOthers says that it is the first of several in a message.
	AmongOthers bool
}

// Path is what to ask the host for.
func (l *ShortLink) Path() string { return "/api/puzzle/" + l.id }

// String returns the link as it is usually written.
func (l *ShortLink) String() string { return format.SudokuPad + l.id }

// Phrase says that the link is not opened.
func (l *ShortLink) Phrase() phrase.Phrase { return phrase.Of("paste.short-link") }

func (l *ShortLink) Error() string { return l.Phrase().Error() }

// Unwrap returns the refusal.
func (l *ShortLink) Unwrap() error {
	return &engine.Refusal{Cause: engine.CauseCellCount, Why: l.Phrase()}
}

// Read returns the puzzle in the host's answer. It follows no link in that. The error is an *engine.Refusal.
func (l *ShortLink) Read(ctx context.Context, answer string) (Paste, error) {
	item := format.ReadAnswer(ctx, answer, l.String())
	if item.Refusal != nil {
		return Paste{}, item.Refusal
	}
	return pasteOfGame(item.Game), nil
}

var (
	// padAddress ends where the markup of chat or the punctuation of a list may begin.
	padAddress = format.Pattern(`(?i)(?:^|[^\w.@/=%-]|(?:^|\s)_+|_*https?:/{1,2})(?:(?:www|alpha|beta|app|test)\.)*(?:sudokupad\.app|crackingthecryptic\.com)` +
		"(/[^\\s<>|\"`*\\[\\]{},;“”«»]*|\\?[^\\s<>|\"`*\\[\\]{},;]*)")
	// ownPath is a long form, or a page of the site.
	ownPath = format.Pattern(`^(?:scl|ctc|scf|fpuz|pack|(?:sudoku|index\.html|settings)$)`)
)

// shortLinksIn returns each different one.
func shortLinksIn(text string) (links []ShortLink) {
	if !strings.Contains(text, "/") && !strings.Contains(text, "?") {
		return nil
	}
	for _, match := range padAddress().FindAllStringSubmatch(clean(text), -1) {
		if id, ok := idOf(match[0], match[1]); ok && !slices.Contains(links, ShortLink{id: id}) {
			links = append(links, ShortLink{id: id})
		}
	}
	return links
}

// idOf is given a whole address, and what follows its host.
func idOf(address, page string) (string, bool) {
	const longestID, mostParts = 200, 4
	if at := strings.IndexByte(page, ')'); at >= 0 && !strings.Contains(page[:at], "(") {
		page = page[:at]
	}
	page = strings.TrimRight(page, ".:!?'’~…")
	if strings.HasPrefix(strings.TrimSpace(address), "_") {
		page = strings.TrimRight(page, "_")
	}
	page, _, _ = strings.Cut(page, "#")
	path, query, _ := strings.Cut(page, "?")
	path, inFolder := strings.CutPrefix(path, "/sudoku/")
	path, err := url.PathUnescape(path)
	if settings, _ := url.ParseQuery(query); settings.Has("puzzleid") {
		path, err, inFolder = settings.Get("puzzleid"), nil, true
	}
	// The bare domain is the channel's shop.
	if host := strings.ToLower(address); !inFolder && !strings.Contains(host, "sudokupad.app") && !strings.Contains(host, "app.cracking") {
		return "", false
	}
	parts := strings.FieldsFunc(path, func(r rune) bool { return r == '/' })
	if err != nil || len(path) > longestID || len(parts) == 0 || len(parts) > mostParts || ownPath().MatchString(strings.Join(parts, "/")) {
		return "", false
	}
	for i, part := range parts {
		if part[0] == '.' || strings.ContainsAny(part, `\%`) || strings.ContainsFunc(part, func(r rune) bool { return !unicode.IsPrint(r) }) {
			return "", false
		}
		parts[i] = strings.ReplaceAll(url.QueryEscape(part), "+", "%20")
	}
	return strings.Join(parts, "/"), true
}
