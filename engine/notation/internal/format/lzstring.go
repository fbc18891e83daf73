package format

import (
	"errors"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf16"
)

var (
	errDamaged   = errors.New("not LZString data")
	errOvergrown = errors.New("too much LZString data")
)

const base64Alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// The first three codes of LZString. Later ones name phrases that it has seen.
const (
	newByte = iota
	newUnit
	endOfData
	firstPhrase
)

// sextets hands out the bits of base64 characters, from the highest.
type sextets struct {
	text     string
	position int
	failed   bool
}

// take reads a number whose lowest bit comes first.
func (s *sextets) take(width int) (n int) {
	for bit := range width {
		value := -1
		if s.position/6 < len(s.text) {
			value = strings.IndexByte(base64Alphabet, s.text[s.position/6])
		}
		s.failed = s.failed || value < 0
		n |= value >> (5 - s.position%6) & 1 << bit
		s.position++
	}
	return n
}

// expandLZString undoes LZString's compressToBase64, which is LZW over UTF-16 with each character
// spelled out at its first use. It stops past most characters. It also returns how many characters it read, and what it made of them, even of damaged data.
func expandLZString(encoded string, most int) (text string, used int, err error) {
	in := sextets{text: encoded}
	var out []uint16
	// Each phrase is a range of out, so the dictionary costs no copies.
	type phrase struct{ start, end int }
	phrases := make([]phrase, firstPhrase)
	var previous phrase
	for width := 2; ; {
		// The phrase that the writer has just added ends with the first character of the one to come.
		if previous.end > 0 {
			phrases = append(phrases, phrase{previous.start, previous.end + 1})
		}
		for len(phrases) > 1<<width {
			width++
		}
		start := len(out)
		switch code := in.take(width); {
		case in.failed || code >= len(phrases):
			return string(utf16.Decode(out)), (in.position + 5) / 6, errDamaged
		case code == endOfData:
			return string(utf16.Decode(out)), (in.position + 5) / 6, nil
		case code == newByte || code == newUnit:
			out = append(out, uint16(in.take(8<<code)))
			// A new character gets its code before that phrase does.
			phrases = slices.Insert(phrases, max(len(phrases)-1, firstPhrase), phrase{start, start + 1})
		default:
			for i := phrases[code].start; i < phrases[code].end; i++ {
				out = append(out, out[i])
			}
		}
		if len(out) > most {
			return "", 0, errOvergrown
		}
		previous = phrase{start, len(out)}
	}
}

// packLZString is LZString's compressToBase64.
func packLZString(text string) string {
	type phrase struct {
		prefix int
		last   uint16
	}
	var written []byte
	put := func(n, width int) {
		for bit := range width {
			written = append(written, byte(n>>bit&1))
		}
	}
	// The reader knows of one more phrase than is listed here, except at the start.
	codes, previous := map[phrase]int{}, 0
	width := func() int { return bits.Len(uint(firstPhrase + len(codes) + min(previous, 1) - 1)) }
	list := func(p phrase) { codes[p] = firstPhrase + len(codes) }
	for units := utf16.Encode([]rune(text)); len(units) > 0; {
		width, first := width(), phrase{0, units[0]}
		isNew := codes[first] == 0
		if isNew {
			list(first)
		}
		if previous != 0 {
			list(phrase{previous, units[0]})
		}
		previous, units = codes[first], units[1:]
		if isNew {
			kind := min(int(first.last>>8), newUnit)
			put(kind, width)
			put(int(first.last), 8<<kind)
			continue
		}
		for ; len(units) > 0 && codes[phrase{previous, units[0]}] != 0; units = units[1:] {
			previous = codes[phrase{previous, units[0]}]
		}
		put(previous, width)
	}
	put(endOfData, width())
	put(0, 6-len(written)%6)
	var packed []byte
	for sextet := range slices.Chunk(written, 6) {
		n := byte(0)
		for _, bit := range sextet {
			n = n<<1 | bit
		}
		packed = append(packed, base64Alphabet[n])
	}
	return string(packed) + "==="[:-len(packed)&3]
}
