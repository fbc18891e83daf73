package bot

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/generator"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/variant"
)

func TestAWrongAnswerToAGuestWithNoGivensIsPaidFor(t *testing.T) {
	const solution = "123456456123231564564231312645645312"
	row := "[{},{},{},{},{},{}]"
	digits := must(json.Marshal(strings.Split(solution, "")))(t)
	file := discordtest.File{Name: "puzzle.json", Data: []byte(`{"size":6,"grid":[` + strings.Repeat(row+",", 5) + row +
		`],"xsum":[{"cell":"R0C1","value":"1"}],"solution":` + string(digits) + `}`)}
	w := startWorld(t)
	w.press(w.ann, w.run(w.admin, "race", args{"file": file}).Message, "Play")
	w.advance(time.Minute)
	w.run(w.ann, "submit", args{"solution": "21" + solution[2:]}, "adds")
	w.run(w.ann, "submit", args{"solution": solution}, "Solved!", "1st")
}

func TestARelabelledMiniIsStillTheRace(t *testing.T) {
	w := startWorld(t)
	p := variantIn(t, w.run(w.ann, "generate", args{"kind": "mini", "level": "easy"}).Message)
	for c := range p.Givens.Filled().All() {
		p.Givens[c] = p.Givens[c]%6 + 1
	}
	w.run(w.bob, "hint", linkTo(variant.Of(p.Rules).Turns()[1].Apply(p)), "for 1 hint")
}

func TestALinkTooLongForAMessageComesAsAFile(t *testing.T) {
	p, random := madeVariant(t, generator.Killer, 1), rand.New(rand.NewPCG(1, 2))
	clues := p.Rules.Constraints()
	for len(clues) < 250 {
		if a, b := engine.Cell(random.IntN(engine.CellCount)), engine.Cell(random.IntN(engine.CellCount)); p.Solution[a] < p.Solution[b] {
			clues = append(clues, engine.Constraint{Kind: variant.Thermo, Lines: [][]engine.Cell{{a, b}}})
		}
	}
	p.Rules = must(engine.NewRules(engine.ClassicSize, nil, clues...))(t)
	file := args{"file": discordtest.File{Name: "link.txt", Data: []byte(notation.FPuzzlesLink(p.Rules, p.Givens, notation.About{}))}}
	w := startWorld(t)
	for _, command := range []string{"rate", "race"} {
		var attached notation.Paste
		for _, a := range w.run(w.ann, command, file, "attached").Attachments {
			if a.Filename == "sudokupad.txt" {
				attached = must(notation.Read(string(a.Data)))(t)
			}
		}
		if attached.Rules != p.Rules {
			t.Errorf("/%s attached another puzzle, or none", command)
		}
	}
	w.run(w.bob, "play", file, "**Rules:**")
	w.run(w.bob, "hint", file)
	w.run(w.bob, "submit", digitsOf(p), "Solved!")
}
