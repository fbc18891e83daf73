// Package pad reads a puzzle that is a drawing and a text, as SudokuPad keeps it, and works out its rules.
package pad

import (
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/engine/guest"
)

// ErrDamaged says that a text is no puzzle of this form.
var ErrDamaged = errors.New("not a puzzle of SudokuPad's")

// The limits on JSON. A point of a line is three values.
const (
	deepest    = 32
	mostValues = 4 * guest.MostPoints
)

var longKeys = map[string]string{
	"ce": "cells", "v": "value", "re": "regions", "ca": "cages", "u": "underlays", "o": "overlays", "cs": "cellSize",
	"l": "lines", "a": "arrows", "wp": "wayPoints", "th": "thickness", "hl": "headLength", "ct": "center", "w": "width", "h": "height",
	"c": "color", "c1": "borderColor", "c2": "backgroundColor", "r": "rounded", "te": "text", "fs": "fontSize",
	"t": "title", "vd": "videos", "d": "duration", "d2": "d",
}

// An Object holds objects, lists, strings, numbers as they were written, truths and nulls.
type Object map[string]any

// Parse reads an object of JSON, plain or shortened, and gives it its long keys. The error is ErrDamaged or an *engine.Refusal.
func Parse(text string) (Object, error) {
	p := parser{rest: strings.TrimPrefix(text, "\ufeff")}
	object, isObject := p.value(0, false).(Object)
	switch {
	case p.values > mostValues:
		return nil, guest.TooManyFigures()
	case p.failed || !isObject || strings.TrimSpace(p.rest) != "":
		return nil, ErrDamaged
	case object["ce"] != nil:
		lengthen(object)
	}
	return object, nil
}

func lengthen(value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			lengthen(item)
		}
	case Object:
		long := make(Object, len(value))
		for key, item := range value {
			lengthen(item)
			// Of a key in both spellings, the short one stands.
			if name := cmp.Or(longKeys[key], key); name != key || long[name] == nil {
				long[name] = item
			}
		}
		clear(value)
		for key, item := range long {
			value[key] = item
		}
	}
}

type parser struct {
	rest   string
	values int
	failed bool
}

// next returns the first byte that is no space, or 0 at the end.
func (p *parser) next() byte {
	if p.rest = strings.TrimLeft(p.rest, " \t\r\n"); p.rest == "" || p.failed {
		return 0
	}
	return p.rest[0]
}

func (p *parser) skip(symbol byte) bool {
	if p.next() != symbol {
		return false
	}
	p.rest = p.rest[1:]
	return true
}

// value takes six hex digits for a colour if shortened is set, as it is after a key without quotes.
func (p *parser) value(depth int, shortened bool) any {
	p.values++
	p.failed = p.failed || depth > deepest || p.values > mostValues
	switch first := p.next(); {
	case p.skip('{'):
		return p.object(depth)
	case p.skip('['):
		return p.list(depth)
	case first == '"' || first == '\'':
		return p.quoted()
	}
	switch word := p.word(); {
	case word == "t" || word == "true":
		return true
	case word == "f" || word == "false":
		return false
	case word == "null":
		return nil
	case word == "#0" || word == "#F":
		return "#" + strings.Repeat(word[1:], 6)
	case shortened && len(word) == 6 && strings.Trim(word, "0123456789abcdefABCDEF") == "":
		return "#" + word
	case json.Valid([]byte(word)):
		return json.Number(word)
	}
	p.failed = true
	return nil
}

func (p *parser) word() string {
	end := strings.IndexAny(p.rest, ",:[]{}\"' \t\r\n")
	if end <= 0 {
		p.failed = true
		return ""
	}
	word := p.rest[:end]
	p.rest = p.rest[end:]
	return word
}

func (p *parser) object(depth int) Object {
	object := Object{}
	if p.skip('}') {
		return object
	}
	for more := true; more; more = p.skip(',') {
		read, first := p.quoted, p.next()
		bare := first != '"' && first != '\''
		if bare {
			read = p.word
		}
		key := read()
		p.failed = p.failed || !p.skip(':')
		object[key] = p.value(depth+1, bare)
	}
	p.failed = p.failed || !p.skip('}')
	return object
}

func (p *parser) list(depth int) []any {
	list := []any{}
	if p.skip(']') {
		return list
	}
	for more := true; more; more = p.skip(',') {
		if next := p.next(); next == ',' || next == ']' {
			p.values++
			p.failed = p.values > mostValues
			list = append(list, Object{})
		} else {
			list = append(list, p.value(depth+1, false))
		}
	}
	p.failed = p.failed || !p.skip(']')
	return list
}

// quoted rewrites a string in either kind of quotes as JSON has it, and decodes that.
func (p *parser) quoted() (text string) {
	plain := []byte{'"'}
	for i := 1; i < len(p.rest); i++ {
		switch symbol := p.rest[i]; {
		case symbol == p.rest[0]:
			p.rest = p.rest[i+1:]
			p.failed = json.Unmarshal(append(plain, '"'), &text) != nil
			return text
		case symbol == '\\' && i+1 < len(p.rest):
			// Shortening writes a quotation mark within a string as \'. Older links have \\' for that.
			if p.rest[0] == '\'' && strings.HasPrefix(p.rest[i:], `\\'`) && !strings.ContainsAny(p.rest[i+3:min(i+4, len(p.rest))], ",}]:") {
				i++
			}
			if i++; p.rest[i] != '\'' {
				plain = append(plain, '\\')
			}
			plain = append(plain, p.rest[i])
		case symbol == '"':
			plain = append(plain, `\"`...)
		case symbol == '\n':
			plain = append(plain, `\n`...)
		default:
			plain = append(plain, symbol)
		}
	}
	p.failed = true
	return ""
}

// textOf writes a string or a number, or a list of them a line each. Anything else is empty.
func textOf(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case json.Number:
		return strings.TrimSuffix(string(value), ".0")
	case []any:
		lines := make([]string, len(value))
		for i, item := range value {
			lines[i] = textOf(item)
		}
		return strings.Join(lines, "\n")
	}
	return ""
}

func numberOf(value any) (float64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSuffix(strings.TrimSpace(textOf(value)), "px"), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}

func listOf(value any) []any {
	list, _ := value.([]any)
	return list
}

func objectOf(value any) Object {
	object, _ := value.(Object)
	return object
}

// text returns that of the first key that has any.
func (o Object) text(keys ...string) string {
	for _, key := range keys {
		if text := textOf(o[key]); text != "" {
			return text
		}
	}
	return ""
}

func (o Object) number(key string, usual float64) float64 {
	if n, ok := numberOf(o[key]); ok {
		return n
	}
	return usual
}

func (o Object) objects(key string) (objects []Object) {
	for _, item := range listOf(o[key]) {
		if object := objectOf(item); len(object) > 0 {
			objects = append(objects, object)
		}
	}
	return objects
}

// isSet reports whether a key is true, or has anything in it.
func (o Object) isSet(key string) bool {
	text := strings.TrimSpace(textOf(o[key]))
	return o[key] == true || len(listOf(o[key]))+len(objectOf(o[key])) > 0 || text != "" && text != "false" && text != "0"
}
