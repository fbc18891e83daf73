package engine

import (
	"fmt"
	"strconv"
	"strings"
)

// Rating is a value on the Sudoku Explainer scale, in tenths: 42 is SE 4.2.
type Rating uint8

// MaxRating is above every step's value.
const MaxRating Rating = 200

// String writes the rating as "4.2".
func (r Rating) String() string { return ratingNames[r] }

var ratingNames = func() (names [256]string) {
	for tenths := range names {
		names[tenths] = strconv.Itoa(tenths/10) + "." + strconv.Itoa(tenths%10)
	}
	return names
}()

// MarshalJSON writes the rating as the number 4.2.
func (r Rating) MarshalJSON() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalJSON reads what MarshalJSON writes.
func (r *Rating) UnmarshalJSON(number []byte) (err error) {
	*r, err = ParseRating(string(number))
	return err
}

// ParseRating reads "4.2" or "4".
func ParseRating(text string) (Rating, error) {
	whole, tenth, hasTenth := strings.Cut(text, ".")
	if !hasTenth {
		tenth = "0"
	}
	tenths, err := strconv.ParseUint(whole+tenth, 10, 8)
	if err != nil || whole == "" || len(tenth) != 1 || Rating(tenths) > MaxRating {
		return 0, fmt.Errorf("%q is not an SE rating such as 7.2", text)
	}
	return Rating(tenths), nil
}

// Level returns the band that the rating falls in.
func (r Rating) Level() Level {
	level := Easy
	for level < Diabolical && r >= levels[level+1].lowest {
		level++
	}
	return level
}

// Level is a named band of ratings. The zero value is no level.
type Level uint8

// The levels, from easiest to hardest.
const (
	Easy Level = iota + 1
	Medium
	Hard
	Expert
	Master
	Diabolical
)

var levels = [...]struct {
	name            string
	lowest, highest Rating
}{
	Easy:       {"easy", 10, 15},
	Medium:     {"medium", 17, 25},
	Hard:       {"hard", 26, 44},
	Expert:     {"expert", 45, 62},
	Master:     {"master", 65, 89},
	Diabolical: {"diabolical", 90, MaxRating},
}

// ParseLevel reads a level's name in any letter case.
func ParseLevel(name string) (Level, error) {
	var names []string
	for level := Easy; level <= Diabolical; level++ {
		if strings.EqualFold(strings.TrimSpace(name), level.String()) {
			return level, nil
		}
		names = append(names, level.String())
	}
	return 0, fmt.Errorf("%q is not a level: choose from %s", name, strings.Join(names, ", "))
}

// String returns the level's name in lower case.
func (l Level) String() string { return levels[l].name }

// Band returns the lowest and the highest rating of the level.
func (l Level) Band() (lowest, highest Rating) { return levels[l].lowest, levels[l].highest }
