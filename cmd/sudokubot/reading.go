package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"iter"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/phrase"
	"github.com/sudokubot/sudokubot/engine/picture"
)

// reading is a paste, or the error in its place.
type reading struct {
	paste notation.Paste
	// unsure holds the cells of a picture that may be misread.
	unsure engine.Cells
	err    error
}

// A pictureReader reads the bytes of a picture.
type pictureReader func(data []byte) reading

func readPicture(data []byte) reading {
	seen, err := picture.Read(context.Background(), data)
	entries := seen.Position.Filled().AndNot(seen.Givens.Filled())
	return reading{notation.Paste{Grid: seen.Position, Marks: seen.Marks, Entries: entries}, seen.Unsure, err}
}

// readPictureWithWarning is for the commands whose answers have no place for a doubt.
func readPictureWithWarning(data []byte) reading {
	r := readPicture(data)
	if !r.unsure.Empty() {
		complain(phrase.Of("cli.read.check", "Cells", phrase.Commas(r.unsure.All()), "Grid", r.paste.Grid))
	}
	return r
}

// cellNames never returns nil, so that no cells print as [].
func cellNames(cells engine.Cells) []string {
	names := []string{}
	for c := range cells.All() {
		names = append(names, c.String())
	}
	return names
}

// readInputs yields the puzzles of every input in turn, and calls pause whenever it may have to wait.
// Pictures are read one at a time, since each may take hundreds of megabytes.
func readInputs(inputs []input, look pictureReader, pause func()) iter.Seq[reading] {
	return func(yield func(reading) bool) {
		buffer := bufio.NewReaderSize(nil, 64<<10)
		readOne := func(in input) bool {
			pause()
			source, err := in.open()
			if err != nil {
				return yield(reading{err: err})
			}
			defer source.Close()
			buffer.Reset(pausingReader{source, pause})
			return readContent(buffer, look, yield)
		}
		for _, in := range inputs {
			if !readOne(in) {
				return
			}
		}
	}
}

// readContent tells a picture from text by its first bytes, and reports whether yield wants more.
func readContent(buffer *bufio.Reader, look pictureReader, yield func(reading) bool) bool {
	var content io.Reader = buffer
	start, err := peekStart(buffer)
	if errors.Is(err, io.EOF) {
		// A terminal says only once that its input has ended.
		content = bytes.NewReader(start)
	} else if err != nil {
		return yield(reading{err: failure("cli.read.text-failed", "Why", err)})
	}
	if picture.Is(start) {
		data, err := io.ReadAll(io.LimitReader(content, picture.MaxBytes+1))
		if err != nil {
			return yield(reading{err: failure("cli.read.picture-failed", "Why", err)})
		}
		return yield(look(data))
	}
	for paste, err := range notation.Batch(content) {
		if _, refused := errors.AsType[*engine.Refusal](err); err != nil && !refused {
			err = failure("cli.read.text-failed", "Why", err)
		}
		if !yield(reading{paste: paste, err: err}) {
			return false
		}
	}
	return true
}

// peekStart waits for enough to hold a picture's signature, but never past the end of a typed line.
func peekStart(buffer *bufio.Reader) (start []byte, err error) {
	const longestSignature = 32
	for err == nil && len(start) < longestSignature && !bytes.ContainsAny(start, "\r\n") {
		start, err = buffer.Peek(max(len(start)+1, buffer.Buffered()))
	}
	return start, err
}

type pausingReader struct {
	source io.Reader
	pause  func()
}

func (r pausingReader) Read(p []byte) (int, error) {
	r.pause()
	return r.source.Read(p)
}
