package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/bot/render"
	"github.com/sudokubot/sudokubot/cmd/sudokubot/internal/files"
)

// printFlags ask for files, beside the list on standard output.
type printFlags struct {
	PDF     *string `help:"usage.files.pdf" placeholder:"FILE"`
	Title   string  `help:"usage.files.title" placeholder:"TEXT"`
	PerPage *int    `help:"usage.files.per-page" placeholder:"N"`
	Paper   *string `help:"usage.files.paper" placeholder:"SIZE"`
	PNG     *string `help:"usage.files.png" placeholder:"PATH"`
}

// mostPrinted bounds a booklet, which is built in memory.
const mostPrinted = 10_000

var papers = map[string]render.Paper{"a4": render.A4, "letter": render.Letter}

func (f *printFlags) wanted() bool { return f.PDF != nil || f.PNG != nil }

func (f *printFlags) onePicture() bool { return strings.EqualFold(filepath.Ext(*f.PNG), ".png") }

// suit says what is wrong with the flags, for this many puzzles.
func (f *printFlags) suit(count int) error {
	switch {
	case f.PDF != nil && *f.PDF == "" || f.PNG != nil && *f.PNG == "":
		return failure("cli.print.no-path")
	case f.PDF == nil && (f.PerPage != nil || f.Paper != nil):
		return failure("cli.print.layout-without-pdf")
	case f.PDF == nil && f.Title != "":
		return failure("cli.print.title-without-pdf")
	case f.PNG != nil && f.PDF != nil && filepath.Clean(*f.PNG) == filepath.Clean(*f.PDF):
		return failure("cli.print.same-path")
	case f.PNG != nil && f.onePicture() && count > 1:
		return failure("cli.print.one-picture")
	case f.wanted() && count > mostPrinted:
		return failure("cli.print.too-many", "Count", mostPrinted)
	}
	_, err := f.emptyBooklet(count)
	return worded(err)
}

func (f *printFlags) emptyBooklet(count int) (render.Booklet, error) {
	b := render.Booklet{Title: f.Title, PerPage: 4, Solutions: true}
	if count == 1 {
		b.PerPage = 1
	}
	if f.PerPage != nil {
		if b.PerPage = *f.PerPage; b.PerPage != 1 && b.PerPage != 4 && b.PerPage != 6 {
			return b, failure("cli.print.bad-per-page")
		}
	}
	if f.Paper != nil {
		var known bool
		if b.Paper, known = papers[strings.ToLower(*f.Paper)]; !known {
			return b, failure("cli.print.bad-paper")
		}
	}
	return b, render.CheckTitle(f.Title)
}

// picturePaths are numbered like the booklet, and sort in that order.
func (f *printFlags) picturePaths(count int) (paths []string) {
	switch {
	case f.PNG == nil:
		return nil
	case f.onePicture():
		return []string{*f.PNG}
	}
	for i := range count {
		paths = append(paths, filepath.Join(*f.PNG, fmt.Sprintf("sudoku-%0*d.png", max(3, len(strconv.Itoa(count))), i+1)))
	}
	return paths
}

// checkPaths fails now, and not after a long search. It makes the folder for pictures.
func (f *printFlags) checkPaths(count int) error {
	if f.PNG != nil && !f.onePicture() {
		if err := os.MkdirAll(*f.PNG, 0o777); err != nil {
			return failure("cli.print.no-folder", "Path", strconv.Quote(*f.PNG), "Why", errors.Unwrap(err))
		}
	}
	paths := f.picturePaths(count)
	if f.PDF != nil {
		paths = append(paths, *f.PDF)
	}
	return files.Check(paths...)
}

func (f *printFlags) save(puzzles []sheet) error {
	if !f.wanted() {
		return nil
	}
	var all []files.File
	for i, path := range f.picturePaths(len(puzzles)) {
		all = append(all, files.File{Path: path, Content: func() ([]byte, error) {
			printed := puzzles[i].printed()
			return printed.PNG(speaker)
		}})
	}
	if f.PDF != nil {
		all = append(all, files.File{Path: *f.PDF, Content: func() ([]byte, error) { return f.booklet(puzzles) }})
	}
	return files.Write(untilSignal(), all...)
}

func (f *printFlags) booklet(puzzles []sheet) ([]byte, error) {
	b, err := f.emptyBooklet(len(puzzles))
	if err != nil {
		return nil, err
	}
	for _, p := range puzzles {
		b.Puzzles = append(b.Puzzles, p.printed())
	}
	return render.PDF(speaker, b)
}
