package format_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/bot/words"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/guest"
	"github.com/sudokubot/sudokubot/engine/notation"
	"github.com/sudokubot/sudokubot/engine/notation/internal/format"
	"github.com/sudokubot/sudokubot/engine/notation/internal/pad"
	"github.com/sudokubot/sudokubot/engine/variant"
	"github.com/sudokubot/sudokubot/engine/variant/varianttest"
)

const scl = "https://sudokupad.app/scl"

// drawnRows returns the rows that have SudokuPad's form, and the plain JSON of each.
func drawnRows(t *testing.T) (rows []varianttest.Row, texts []string) {
	for _, row := range varianttest.Rows(t) {
		if row.Drawn != "" {
			object, _ := pad.Parse(format.Unpacked(strings.TrimPrefix(row.Drawn, scl)))
			text, _ := json.Marshal(object)
			rows, texts = append(rows, row), append(texts, string(text))
		}
	}
	if len(rows) < 20 {
		t.Fatalf("only %d rows are drawn", len(rows))
	}
	return rows, texts
}

func replacing(pattern, with string) func(string) string {
	return func(text string) string { return regexp.MustCompile(pattern).ReplaceAllString(text, with) }
}

func shortened(text string) string {
	text = strings.NewReplacer(`"cells"`, "ce", `"value"`, "v", `"regions"`, "re", `"cages"`, "ca", `"underlays"`, "u", `"overlays"`, "o", `"lines"`, "l",
		`"arrows"`, "a", `"wayPoints"`, "wp", `"thickness"`, "th", `"center"`, "ct", `"width"`, "w", `"height"`, "h", `"color"`, "c", `"borderColor"`, "c1",
		`"backgroundColor"`, "c2", `"rounded"`, "r", `"text"`, "te", `"cellSize"`, "cs", "{}", "", ":true", ":t", ":false", ":f", `"#000000"`, "#0", `"#FFFFFF"`, "#F").Replace(text)
	return strings.ReplaceAll(replacing(`"#(\w{6})"`, "$1")(text), `"`, "'")
}

// byArrow gives each arrow a circle of its own, since a drawing cannot say whether two that share one were entered together.
func byArrow(rules engine.Rules) engine.Rules {
	var apart []engine.Constraint
	for _, c := range rules.Constraints() {
		for c.Kind == variant.Arrow && len(c.Lines) > 1 {
			apart, c.Lines = append(apart, engine.Constraint{Kind: c.Kind, Cells: c.Cells, Lines: c.Lines[:1]}), c.Lines[1:]
		}
		apart = append(apart, c)
	}
	rules, _ = engine.NewRules(rules.Size(), rules.Regions(), apart...)
	return rules
}

func wantRow(t *testing.T, row varianttest.Row, how, text string) {
	t.Helper()
	p, err := notation.ReadMessage(t.Context(), text)
	if err != nil || p.Rules.IsGuest() || byArrow(p.Rules) != byArrow(row.Rules) || p.Grid != row.Givens {
		t.Errorf("row %s, %s: %v, %v, %.300s", row.Name, how, err, guest.Refuse(p.Rules), p.Rules)
	}
}

func TestEveryDrawnLinkGivesItsRules(t *testing.T) {
	rows, texts := drawnRows(t)
	for i, row := range rows {
		data := strings.TrimPrefix(row.Drawn, scl)
		for how, text := range map[string]string{
			"as it is":        row.Drawn,
			"in chat":         "Try ||<https://app.crackingthecryptic.com/sudoku/ctc" + data + ">||, it is fun.",
			"masked":          "[New](https://beta.sudokupad.app/scl" + data + "?setting-nogrid=1&setting-x=2)!",
			"percent-encoded": "https://alpha.sudokupad.app/?puzzleid=scl" + url.QueryEscape(data) + "&setting-nogrid=1",
			"with spaces":     strings.ReplaceAll(row.Drawn, "+", " ") + " enjoy",
			"collapsed":       replacing("/+", "/")(row.Drawn),
			"as a file":       texts[i],
		} {
			wantRow(t, row, how, text)
		}
		for how, change := range map[string]func(string) string{
			"shortened":   shortened,
			"recoloured":  strings.NewReplacer("#CFCFCF", "#ff9966", "#a1a1a1", "rgb(20, 90, 200)", "#34BBE6", "red", "#000000", "#222").Replace,
			"thickened":   strings.NewReplacer(`"thickness":21`, `"thickness":9.5`, `"thickness":5`, `"thickness":2`, `"thickness":2,`, `"thickness":7,`).Replace,
			"no solution": replacing(`\{"value":"solution: \d+"\},`, ""),
			"our words":   withRules(words.English.Tell(variant.Of(row.Rules).Sentences())),
		} {
			wantRow(t, row, how, scl+format.Packed(change(texts[i])))
		}
	}
}

func withRules(rules string) func(string) string {
	return replacing(`"rules: [^"]*"`, fmt.Sprintf("%q", "rules: "+rules))
}

var changedRules = map[string][]string{
	variant.Killer: {
		"Digits in a cage multiply to its clue.", "Digits in cages sum to the clue. Digits may repeat in a cage.", "Cages do not sum to their clues.",
		"Digits in a cage sum to one more than the clue.", "Digits in a cage are coprime.",
	},
	variant.Thermo:       {"Digits decrease from the bulb.", "Along a thermometer, digits increase or stay the same.", "Digits on a thermometer sum to the bulb."},
	variant.Arrow:        {"The circle is the product of the digits on its arrow.", "Digits on an arrow sum to twice the circle.", "Digits on an arrow are the same."},
	variant.Kropki:       {"White dots mean a ratio of 1:2, and black dots mean consecutive digits.", "Cells with a white dot differ by 2.", "A black dot is a ratio of 1:3."},
	variant.XV:           {"An X sums to 5, and a V sums to 10.", "Digits joined by an X sum to 11."},
	variant.OddEven:      {"Grey circles are even, and grey squares are odd.", "A grey circle holds a prime."},
	variant.Quadruple:    {"A digit in a circle may not appear in the four cells around it."},
	variant.Diagonal:     {"Each marked diagonal holds only three different digits."},
	variant.LittleKiller: {"A clue outside the grid is the product of its diagonal."},
}

func TestAChangedRuleMakesAGuest(t *testing.T) {
	rows, texts := drawnRows(t)
	for i, row := range rows {
		solution := row.Rules.Line(row.Solution)
		changed := map[string]string{
			"another solution": strings.Replace(texts[i], solution, strings.NewReplacer("1", "2", "2", "1").Replace(solution), 1),
			"one more shape":   strings.Replace(texts[i], `"cages":[`, `"cages":[{"cells":[[0,0]],"value":"?"},`, 1),
			"one more rule":    withRules("Normal sudoku rules apply. Every 2x2 square holds a low digit and a high one.")(texts[i]),
		}
		for _, kind := range row.Kinds {
			for _, rules := range changedRules[kind] {
				changed[rules] = withRules("Normal sudoku rules apply. " + rules)(texts[i])
			}
		}
		for how, text := range changed {
			p, err := notation.Read(scl + format.Packed(text))
			if err != nil || !p.Rules.IsGuest() || p.Grid != row.Givens || how != "another solution" && p.Solution != row.Solution {
				t.Errorf("row %s, %s: %v, %.100s", row.Name, how, err, p.Rules)
			} else if link := guest.Of(p.Rules).Link; strings.Contains(p.Rules.String()+format.Unpacked(strings.TrimPrefix(link, scl)), solution) {
				t.Errorf("row %s, %s: the guest shows its solution", row.Name, how)
			}
		}
	}
}

// mini draws a 6×6 whose first row is 123456 and whose second is 456123, within a ring of cells if it is asked to.
func mini(ring int, more string) string {
	const solution = "123456456123231564564231312645645312"
	var rows, regions []string
	for row := -ring; row < 6+ring; row++ {
		cells := make([]string, 6+2*ring)
		for column := range 6 {
			if row > 0 && row < 6 {
				cells[column+ring] = "{v:" + solution[row*6+column:][:1] + "}"
			}
		}
		rows = append(rows, "["+strings.Join(cells, ",")+"]")
	}
	for box := range 6 {
		var cells []string
		for i := range 6 {
			cells = append(cells, fmt.Sprintf("[%d,%d]", box/2*2+i/3+ring, box%2*3+i%3+ring))
		}
		regions = append(regions, "["+strings.Join(cells, ",")+"]")
	}
	return scl + format.Packed(fmt.Sprintf("{ce:[%s],re:[%s],solution:'%s',%s}", strings.Join(rows, ","), strings.Join(regions, ","), solution, more))
}

func TestDrawingsAreReadAsTheirRules(t *testing.T) {
	for _, c := range []struct {
		ring       int
		more, want string
	}{
		{0, `l:[{c:67f067,th:9,wp:[[0.5,0.5],[1.5,0.5]]}]`, "whispers"},
		{0, `l:[{c:'orange',th:9,wp:[[0.5,0.5],[1.5,0.5]]}],metadata:{rules:'Neighbours on an orange line differ by at least 3. Don\'t guess!'}`, "whispers"},
		{0, `l:[{c:67f067,th:9,wp:[[0.5,0.5],[0.5,2.5]]}]`, "guest"},
		{0, `l:[{c:67f067,th:9,wp:[[0.5,0.5],[0.5,2.5]]}],metadata:{rules:['Green lines hold consecutive digits,','in any order.']}`, "renban"},
		{0, `l:[{c:f067f0,th:9,wp:[[0.5,0.5],[0.5,2.5]]},{c:'#2ecbff80',th:9,wp:[[1.5,0.5],[2.5,1.5],[2.5,2.5]]}]`, "renban region-sum"},
		{0, `l:[{c:CFCFCF,th:9,wp:[[1.5,3.5],[2.5,2.5]]}]`, "palindrome"},
		{0, `l:[{c:'#aaa',th:9,wp:[[0.5,2.5],[0.5,0.5]]},{c:'#aaa',th:9,wp:[[0.5,1.5],[1.5,1.5]]}],u:[{ct:[0.5,0.5],w:0.7,h:0.7,r:t,c2:'#aaa'}]`, "thermo"},
		{0, `l:[{c:'#aaa',wp:[[0.5,0.8],[0.5,2.2]]}],o:[{ct:[0.5,0.5],w:0.8,h:0.8,r:t,c1:'#aaa',c2:#F},{ct:[0.5,2.5],w:0.8,h:0.8,r:t,c1:'#aaa',c2:#F}]`, "between"},
		{0, `a:[{c:#0,th:2,wp:[[0.8,1.5],[1.5,1.5],[1.5,2.5],[1.5,3.5]]}],o:[{ct:[0.5,1],w:1.8,h:0.8,r:t,c1:#0}]`, "arrow"},
		{0, `o:[{ct:[0.5,-0.5],w:0.3,h:0.3,te:14}]`, "sandwich"},
		{1, `o:[{ct:[1.5,0.5],w:0.3,h:0.3,te:14}],l:[{c:#F,th:4,wp:[[0,0],[0,8]]}]`, "sandwich"},
		{1, `o:[{ct:[1.5,0.5],w:0.3,h:0.3,te:6}],metaData:{rules:'Clues outside count the skyscrapers.'}`, "guest"},
		{0, `metadata:{t:'Plain',rules:'Normal sudoku rules apply. Thanks to my testers!'}`, ""},
		{0, `o:[{ct:[2,0.5],te:'V'},{ct:[1.5,2],te:'x'}]`, "guest"},
		{0, `o:[{ct:[1,0.5],te:'V'}],metadata:{rules:'Some digits are already given. Cells with an X sum to 10, and with a V to 5. Not all are given. Set in 2021.'}`, "xv"},
		{0, `ca:[{ce:[[0,0],[0,1]],v:3.0}]`, "killer"},
		{0, `metadata:{antiknight:t}`, "guest"},
	} {
		p, err := notation.Read(mini(c.ring, c.more))
		got := strings.Join(variant.Kinds(p.Rules), " ")
		if p.Rules.IsGuest() {
			got = "guest"
		}
		if err != nil || got != c.want || p.Rules.Size() != 6 || p.Grid[engine.CellAt(1, 0)] != 4 {
			t.Errorf("%s was read as %q, %v, want %q", c.more, got, err, c.want)
		}
	}
}

func TestAGuestKeepsOnlyNumbersColoursAndText(t *testing.T) {
	p, err := notation.Read(mini(1, `l:[{c:'red" onload="x',th:4,wp:[[1,1],[2,2]]},{c:'hsl(120, 100%, 25%)',th:32,d2:'M64 64h64',target:'overlay'}],`+
		`u:[{ct:[0.5,1.5],w:1,h:1,c2:ff0000,te:'<b>\u202e@everyone',style:'fill:url(x)',onclick:'x'}]`))
	if err != nil {
		t.Fatal(err)
	}
	want := []guest.Figure{
		{Form: guest.Tile, At: guest.Point{X: 0.5, Y: -0.5}, Span: guest.Point{X: 1, Y: 1}, Fill: 0xff000080},
		{Form: guest.Label, At: guest.Point{X: 0.5, Y: -0.5}, Text: "<b>@everyone", Size: 0.375, Fill: guest.Black, Stroke: guest.White},
		{Form: guest.Line, Over: true, Stroke: 0x008000ff, Width: 0.5, Lines: [][]guest.Point{{{}, {X: 1}}}},
	}
	if got := guest.Of(p.Rules).Figures; fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestWhatCannotBeDrawnIsRefusedByName(t *testing.T) {
	for link, says := range map[string]string{
		`{"cellSize":50,"cells":[[{"value":NaN}]]}`:                                "SudokuPad file is cut short or damaged",
		mini(0, `foglight:[[0,0]]`):                                                "it has fog. Play it in SudokuPad: " + scl,
		mini(0, `metadata:{bgimage:'https://example.org/a.png'}`):                  "background image",
		mini(0, `l:[{c:#0,wp:[[0,0],[1,1]],transform:'scale(2)'}]`):                "transformation",
		mini(0, `l:[{c:#0,wp:[[0,0],[1e300,1]]}]`):                                 "outside the grid",
		mini(0, `metadata:{solution:'`+strings.Repeat("12345A", 6)+`'}`):           "other symbols",
		mini(0, `o:[`+strings.Repeat(`{ct:[1,1],te:1},`, guest.MostFigures+1)+`]`): "5000 shapes",
		mini(0, `x:`+strings.Repeat("[", 100)):                                     "damaged",
		mini(0, `x:'`+strings.Repeat("a", format.MostUnpacked)+`'`):                "more than 1024 KiB",
		scl + format.Packed("{ce:["+strings.Repeat("[,,,,,,,,,],", 9)+"[,]]}"):     "10×10",
		scl + format.Packed("{ce:[[,,,,],[,,,,],[,,,,],[,,,,]]}"):                  "5×4",
	} {
		if _, err := notation.Read(link); err == nil || !strings.Contains(strings.ReplaceAll(words.English.Tell(err), ",000", "000"), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestShortLinksAsTheyArrive(t *testing.T) {
	for want, texts := range map[string][]string{
		"8bNmDd4J9G": {
			"https://sudokupad.app/8bNmDd4J9G", "Try sudokupad.app/8bNmDd4J9G.", "<https://SudokuPad.app/8bNmDd4J9G/>", "||https://beta.sudokupad.app/8bNmDd4J9G||",
			"[sudokupad.app/8bNmDd4J9G](https://sudokupad.app/8bNmDd4J9G?setting-nogrid=1)", "(see https:/sudokupad.app/sudoku/8bNmDd4J9G#top)", "**https://sudokupad.app/8bNmDd4J9G**!",
			"https://app.crackingthecryptic.com/sudoku/8bNmDd4J9G", "https://app.crackingthecryptic.com/sudoku/?puzzleid=8bNmDd4J9G&x=1", "_https://sudokupad.app/8bNmDd4J9G_",
			"https://sudokupad.app/?puzzleid=8bNmDd4J9G",
		},
		"ann/caf%C3%A9%20two%3F": {"https://sudokupad.app/ann/caf%C3%A9%20two%3F", "https://sudokupad.app/ann//café%20two%3f"},
		"": {
			"https://sudokupad.app/", "https://sudokupad.app/../admin", "https://sudokupad.app/a/%2e%2e/%2E%2E/b", "https://sudokupad.app/a%252f..", "https://sudokupad.app/a%5c..",
			"https://sudokupad.app/a%0d%0ab", "https://sudokupad.app.example.org/abc", "https://notsudokupad.app/abc", "https://sudokupad.app@example.org/abc",
			"https://example.org/sudokupad.app/abc", "https://sudokupad.app/packN4", "https://sudokupad.app/" + strings.Repeat("a", 201), "https://crackingthecryptic.com/shop",
		},
	} {
		for _, text := range texts {
			got := ""
			_, err := notation.ReadMessage(t.Context(), text)
			if link, ok := errors.AsType[*notation.ShortLink](err); ok {
				got = strings.TrimPrefix(link.Path(), "/api/puzzle/")
			}
			if got != want {
				t.Errorf("%s asks for %q, want %q", text, got, want)
			}
		}
	}
}

func TestEveryFormOfAnswerIsRead(t *testing.T) {
	rows, texts := drawnRows(t)
	_, err := notation.Read("sudokupad.app/abc")
	link, _ := errors.AsType[*notation.ShortLink](err)
	row, text := rows[0], texts[0]
	_, fPuzzles, _ := strings.Cut(row.Link, "=")
	for _, answer := range []string{text, shortened(text), "scl" + format.Packed(text) + "\n", "ctc" + url.QueryEscape(format.Packed(text)), "fpuzzles" + fPuzzles, "fpuz" + fPuzzles} {
		if p, err := link.Read(t.Context(), answer); err != nil || p.Rules != row.Rules || p.Grid != row.Givens {
			t.Errorf("%.40s: %v", answer, err)
		}
	}
	for _, answer := range []string{"<html>", "https://sudokupad.app/other", "{}", "sclN4", "packN4Ig"} {
		if _, err := link.Read(t.Context(), answer); err == nil || errors.As(err, new(*notation.ShortLink)) || !strings.Contains(words.English.Tell(err), link.String()) {
			t.Errorf("%s gave %v", answer, err)
		}
	}
}

func TestARefusedFileIsOneRecordOfABatch(t *testing.T) {
	_, texts := drawnRows(t)
	var said []string
	for _, err := range notation.Batch(strings.NewReader(`{"foglight":[[0,0]],` + texts[0][1:] + "\n")) {
		said = append(said, words.English.Tell(err))
	}
	if len(said) != 1 || !strings.Contains(said[0], "it has fog") {
		t.Errorf("got %.80q", said)
	}
}
