package render

import (
	"bytes"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/sudokubot/sudokubot/bot/words"
)

// asInPDF spells a text as a PDF's strings do: UTF-16, with some bytes escaped.
func asInPDF(t *testing.T, text string) string {
	t.Helper()
	encoded, err := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer(`\`, `\\`, "(", `\(`, ")", `\)`, "\r", `\r`).Replace(encoded)
}

func TestATitleHeadsThePageAndNamesTheFile(t *testing.T) {
	puzzles := printedPuzzles(t, 1)
	for title, want := range map[string]string{
		"Søndag":                      "Søndag",
		" Ło\u0301dz\u0301\n\u200b2 ": "Łódź 2",
		`Κυριακή, Неділя (č) \ {nb} %`: `Κυριακή, Неділя (č) \ {nb} %`,
		" ": "Sudoku",
	} {
		b := Booklet{Puzzles: puzzles, Title: title}
		if pages, _ := readPages(t, b); !strings.HasPrefix(pages[0], strings.ReplaceAll(asInPDF(t, want), "\x00", "")+"|") {
			t.Errorf("%q heads the page as %.60q", title, pages[0])
		}
		if file, _ := PDF(words.English, b); !bytes.Contains(file, []byte("/Title (\xfe\xff"+asInPDF(t, want)+")")) {
			t.Errorf("%q is not the file's title", title)
		}
	}
}

func TestALongTitleTakesTwoLines(t *testing.T) {
	words, letters := strings.Repeat("Sunday ", 9)+"Club", strings.Repeat("W", longestTitle/2)
	for title, line := range map[string]string{words + " " + words: words, letters + letters: letters} {
		pages, _ := readPages(t, Booklet{Puzzles: printedPuzzles(t, 1), Title: title})
		if !strings.HasPrefix(pages[0], line+"|"+line+"|sudokubot|") {
			t.Errorf("got %.170q", pages[0])
		}
	}
}

func TestTitlesThatCannotBePrinted(t *testing.T) {
	puzzles := printedPuzzles(t, 1)
	for title, want := range map[string]string{
		"스도쿠":                               "U+C2A4 '스'",
		"Fun 😀":                             "U+1F600",
		"a\x00":                             "U+0000",
		"S\xf8ndag":                         "not in UTF-8",
		strings.Repeat("ø", longestTitle+1): "151 characters",
	} {
		if _, err := PDF(words.English, Booklet{Puzzles: puzzles, Title: title}); err == nil || !strings.Contains(words.English.Tell(err), want) {
			t.Errorf("%q gave %v, want %q", title, err, want)
		}
	}
}
