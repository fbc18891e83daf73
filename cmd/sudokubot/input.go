package main

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/notation"
)

// input is a file, standard input, or the text of an argument.
type input struct {
	path string // Empty for text.
	text string
}

const standardInput = "-"

// inputsOf tells files from puzzles, and finds a missing file before any work is done.
func inputsOf(arguments []string) ([]input, error) {
	if len(arguments) == 0 {
		return []input{{path: standardInput}}, nil
	}
	if text, ok := rejoinGrid(arguments); ok {
		return []input{{text: text}}, nil
	}
	inputs := make([]input, len(arguments))
	for i, argument := range arguments {
		info, err := os.Stat(argument)
		switch {
		case argument == standardInput || err == nil && !info.IsDir():
			inputs[i].path = argument
		case err == nil:
			return nil, failure("cli.input-is-folder", "Path", strconv.Quote(argument))
		case !looksLikePath(argument):
			inputs[i].text = argument
		case errors.Is(err, fs.ErrNotExist):
			return nil, failure("cli.no-such-file", "Path", strconv.Quote(argument))
		default:
			return nil, err
		}
	}
	return inputs, nil
}

// rejoinGrid puts back together a grid that the shell split for want of quotes.
func rejoinGrid(arguments []string) (text string, ok bool) {
	standsAlone := func(argument string) bool { return isPuzzle(argument) || len(argument) > 1 && isFile(argument) }
	if len(arguments) == 1 || slices.ContainsFunc(arguments, standsAlone) {
		return "", false
	}
	separator := " "
	if len(arguments) == 9 {
		separator = "\n" // They are rows, so a refusal can name the short one.
	}
	text = strings.Join(arguments, separator)
	isNoPiece := func(argument string) bool {
		return len(argument) > engine.CellCount*3/4 || isLink(argument) || looksLikePath(argument)
	}
	return text, isPuzzle(text) || !slices.ContainsFunc(arguments, isNoPiece)
}

func isPuzzle(text string) bool {
	_, err := notation.Read(text)
	return err == nil
}

func isLink(text string) bool {
	return strings.Contains(text, "://") || strings.Contains(text, "sudokupad.app/") || strings.Contains(text, "crackingthecryptic.com/")
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

var fileExtension = regexp.MustCompile(`\.[a-wyzA-WYZ][a-zA-Z0-9]+$`)

// looksLikePath tells a mistyped file name from a mistyped puzzle.
func looksLikePath(argument string) bool {
	if strings.Contains(argument, "\n") || isLink(argument) || isPuzzle(argument) {
		return false
	}
	if fileExtension.MatchString(argument) {
		return true
	}
	// A share string that is damaged or of a variant has as many letters as a name.
	if _, err := notation.ReadMessage(context.Background(), argument); !errors.Is(err, notation.ErrNoPuzzle) {
		return false
	}
	letters, others := 0, 0
	for _, symbol := range argument {
		if unicode.IsLetter(symbol) && !strings.ContainsRune("xXoO", symbol) {
			letters++
		} else {
			others++
		}
	}
	return letters > 0 && others < engine.CellCount/2
}

func (in input) open() (io.ReadCloser, error) {
	switch in.path {
	case "":
		return io.NopCloser(strings.NewReader(in.text)), nil
	case standardInput:
		return io.NopCloser(os.Stdin), nil
	default:
		return os.Open(in.path)
	}
}

// countPuzzles returns 0 unless every input can be read a second time.
func countPuzzles(inputs []input) (count int) {
	for _, in := range inputs {
		if in.path == "" {
			continue
		}
		// Names such as /dev/stdin can share a position with the first reader.
		info, err := os.Stat(in.path)
		if in.path == standardInput || strings.HasPrefix(in.path, "/dev/") || err != nil || !info.Mode().IsRegular() {
			return 0
		}
	}
	skipPicture := func([]byte) reading { return reading{} }
	for range readInputs(inputs, skipPicture, func() {}) {
		count++
	}
	return count
}
