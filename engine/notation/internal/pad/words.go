package pad

import (
	"regexp"
	"strings"
	"sync"

	"github.com/sudokubot/sudokubot/engine/variant"
)

// A claim is something that a sentence says of digits. Several make a set.
type claim uint16

const (
	sums claim = 1 << iota
	rises
	consecutive
	inRatio
	differsBy
	atLeast
	odd
	even
	mayRepeat
	distinct
	sameSum
	compared
	inBetween
	mirrored
	appears
	denied
)

var claimPatterns = map[claim]func() *regexp.Regexp{
	sums:        pattern(`\b(?:sum(?:s|med|ming)?|total(?:s|l?ing)?|add(?:s|ed|ing)?)\b`),
	rises:       pattern(`\b(?:increas|ris(?:e|ing)|ascend|grow|go(?:es)? up|get (?:larger|bigger))`),
	consecutive: pattern(`\bconsecutive`),
	inRatio:     pattern(`\b(?:ratio|double|twice|half|times)\b`),
	differsBy:   pattern(`\bdifferences?\b|\bdiffers?\b.* by\b|\d apart`),
	atLeast:     pattern(`\bat least (?:by )?\d|\d or (?:more|greater)|minimum difference`),
	odd:         pattern(`\bodds?\b`),
	even:        pattern(`\bevens?\b(?: (?:digit|number|value|cell|and|or)|$|[^ ])|\b(?:are|is|be|an) even\b`),
	mayRepeat:   pattern(`\b(?:may|can|could) (?:be |include |contain )?repeat|\brepeats? (?:is |are )?(?:allowed|permitted)`),
	distinct:    pattern(`(?:\bnot|\bno|\bnever|\bwithout)\b[^,]{0,30}(?:repe[at]|the same|duplicate|twice)|non ?repe|\b(?:different|distinct|unique)\b|\bonce\b|\bno digit can see|\bcontains? (?:the )?(?:digits |numbers )?1 (?:to |through )?[4-9]\b`),
	sameSum:     pattern(`\b(?:same|equal|identical) (?:sum|total)|sums? to the same|\bsum\b.*` + equalInEach),
	compared:    pattern(`\b(?:greater|higher|larger|bigger|lower|less|smaller|more) than|\b(?:highest|largest|lowest|smallest)\b`),
	inBetween:   pattern(`\bbetween\b`),
	mirrored:    pattern(`\bpalindrom|\bread\w* the same`),
	appears:     pattern(`\bappear|\bmust be (?:placed|in|present)`),
	denied:      pattern(`\b(?:not|never|neither)\b(?: (?:be|have|contain|hold|in|a|an|the))* (?:sum|add|total|increas|consecutive|odd|even|appear|equal|differ\b|ratio|read|form|apply)`),
}

// anywhere are the claims that change no rule.
const anywhere = inBetween | appears

// A topic is a kind of clue as a text speaks of it. A sentence on it that claims anything else changes its rule.
type topic struct {
	kind    string
	subject func() *regexp.Regexp
	// core are the claims that state the rule, and may the others that it allows.
	core, may claim
	// numbers are those that it may name, beside the grid's own.
	numbers string
}

const (
	equalInEach = `\b(?:is|must be) (?:equal|the same) (?:for|in|within) (?:each|every) (?:box|region)`
	// fortressArrows are the marks of a cell that is above or below its neighbours.
	fortressArrows = `arrows? (?:point|fac)\w* (?:in|out)(?:wards?)?\b`
	dot            = `(?: kropki)? (?:dot|circle)`
	shading        = `(?:shaded|colou?red|gr[ae]y|highlighted|blue|green|yellow|orange|red|purple|pink)`
)

var topics = []topic{
	{variant.Killer, pattern(`\bcage|\bdotted|\bdashed|(?:^|[^e] |[^l]e )killer`), sums | distinct, 0, ""},
	{variant.LittleKiller, pattern(`little killer|outside.*(?:diagonal|arrow)|(?:diagonal|arrow).*outside|(?:indicated|marked) diagonals?(?: must)? (?:sum|add)|repeat along .*diagonal`), sums, mayRepeat, ""},
	{variant.Sandwich, pattern(`sandwich|(?:outside|beside).* between`), sums, compared, "0"},
	{variant.Arrow, pattern(`\barrow|\bpills?\b`), sums, mayRepeat, "2 3"},
	{variant.Thermo, pattern(`\bthermo|\bbulb`), rises, distinct, ""},
	{variant.Kropki, pattern(`\b(?:white|open|hollow)` + dot + `|^white\b.*consecutive`), consecutive | differsBy, 0, "1 2"},
	{variant.Kropki, pattern(`\b(?:black|filled|solid)` + dot + `|^black\b.*ratio`), inRatio, 0, "1 2"},
	{variant.Kropki, pattern(`kropki|\bdots?\b`), 0, consecutive | differsBy | inRatio, "1 2"},
	{variant.XV, pattern(`\b(?:xvs?|[xv]s?)\b`), sums, 0, "2 5 10"},
	{variant.OddEven, pattern(`\bcircle.*\bodd|\bodd.*\bcircle`), odd, 0, "1 3 5 7 9"},
	{variant.OddEven, pattern(`\bsquare.*\beven|\beven.*\bsquare`), even, 0, "2 4 6 8"},
	{variant.OddEven, pattern(`\bodds?,? (?:and |or )?even`), 0, odd | even, ""},
	{variant.Diagonal, pattern(`(?:main|marked|long|both|blue|indicated|positive|negative|two|either|each|major|the)\)? diagonals?\b|^ ?diagonals?\b`), distinct, 0, "2"},
	{variant.Quadruple, pattern(`\bquad|\bcircle.*(?:surround|touch|adjoining|around|\b4 cells)|(?:surround|touching|around).*\bcircle`), appears, atLeast | distinct, "4 2"},
	{variant.Whispers, pattern(`whisper|\blines?\b.*(?:\bdiffer(?:s|ence)?\b|\d apart)|(?:\bdiffer(?:s|ence)?\b).*\blines?\b`), differsBy | atLeast, mayRepeat, "2 3 4 5 6 7"},
	{variant.Renban, pattern(`renban|\blines?\b.*consecutive|consecutive.*\blines?\b`), consecutive, distinct, ""},
	{variant.Palindrome, pattern(`palindrom|\bread\w* the same`), mirrored, mayRepeat, ""},
	{variant.Between, pattern(`between lines?|\blines?\b.*\bbetween\b.*\b(?:circle|ends)`), inBetween, compared | mayRepeat, "2"},
	{variant.RegionSum, pattern(`region sum|\blines?\b.*(?:(?:same|equal) (?:sum|total)|sums? to the same)|(?:same|equal) sum.*\blines?\b|\bsum\b.*\blines?\b.*` + equalInEach), sameSum, sums | mayRepeat | distinct, ""},
	{variant.ExtraRegion, pattern(`windoku|\bhyper|extra region|` + shading + ` (?:\w+ )?(?:region|area|box|window)`), distinct, 0, "4"},
	{variant.Clone, pattern(`\bclone|same shape`), 0, 0, "2"},
	{variant.MinMax, pattern(`\bfortress|\b(?:min|max)imum(?:s| cell|:)|` + fortressArrows + `|` + shading + ` cells?.* than .*(?:neighbo|adjacent)`), compared, 0, "4"},
	{variant.Knight, pattern(`knight`), distinct, denied, "2"},
	{variant.King, pattern(`\b(?:anti)?kings?\b|touch\w* diagonally|diagonally (?:adjacent|touch)`), distinct, denied, "2"},
	{variant.Disjoint, pattern(`disjoint|same (?:relative )?(?:position|place|location).*\b(?:box|region)`), distinct, denied | inRatio, "2"},
	{variant.Nonconsecutive, pattern(`non ?consecutive|\b(?:not|never)\b(?: \w+){0,2} consecutive|consecutive \w+ (?:\w+ )?(?:not|never)\b|\bno (?:2 )?(?:\w+ )?(?:adjacent|neighbo).*consecutive`), consecutive, denied, "2"},
}

// foreignWords are those that no known rule needs, with the name of the rule that each may stand for.
var foreignWords = []struct {
	name  string
	words func() *regexp.Regexp
}{
	{"entropic-lines", pattern(`\bentrop`)},
	{"modular-lines", pattern(`\bmodul`)},
	{"lockout-lines", pattern(`\block ?out`)},
	{"skyscrapers", pattern(`\bskyscraper`)},
	{"x-sums", pattern(`\bxsum|\bfirst [xn]\b`)},
	{"greater-than", pattern(`\binequalit|greater than s[iy]`)},
	{"", pattern(`\b(?:product|multipl[yi]|multiples? of|decreas|descend|divisible|divisor|factor|prime|average|median|mean of|liar|lying|wrong|false|incorrect|except|magic|` +
		`snake|loop|index|doubler|negator|zipper|binary|cipher|parity|alternat|subtract|minus|plus\b|at most|or less|or fewer|or equal|or stay|slow|off by|` +
		`squared|square number|squares of|exactly \d|not count|ignor|exclud|instead|opposite|reversed|ambiguous|unknown|hidden|deduc|be (?:determined|discovered|completed|found)|super |at least (?:the|that|its)|increase by|but not|odd or even|` +
		`(?:different|distinct|unique) (?:sum|total)|\b(?:be|lie|are|is) (?:\w+ )?outside (?:of )?the (?:digit|range|number|value)|only \d|falls?\b|drops?\b|from the tip|towards? the bulb|to the bulb|right to left|from the (?:right|bottom)|non ?decreas|r\dc\d)`)},
}

var (
	// aboutDigits tells a sentence that may state a rule from a greeting or a note.
	aboutDigits = pattern(`\b(?:digit|cell|number|value|clue|row|column|box|region|neighbou?r|grid|rule)(?:s|es)?\b|\b\d\d?\b`)
	drawnThing  = pattern(`\b(?:circle|square|line|shaded|diamond|triangle)s?\b.*\b(?:must|are|is|hold|contain|show|mark|indicate|form|have|has)s?\b`)
	example     = pattern(`\((?:e\.?g|i\.?e|for example|such as|so )[^)]*\)|\b(?:e\.?g|for example|in other words)\b[^\n]*?(?:\.\s|\n|$)|\bsome digits (?:are|have been) (?:already )?given(?:\.|\n|$)|https?://\S+|(?m:^\s*\d+[.)] )`)
	sentenceEnd = pattern(`[.!?;]+(?:\s|$)|\n`)
	clauseEnd   = pattern(`,|\band\b|\bwhile\b|\bwhereas\b`)
	word        = pattern(`[a-z]+|\d+`)
	hueWord     = pattern(`\b(?:red|orange|yellow|green|blue|purple|grey)\b`)
	gapStated   = pattern(`(?:at least|by|of) (?:by )?(\d)\b|\b(\d) (?:or|apart)`)
	notAllGiven = pattern(`\bnot (?:all|every|necessarily)|\b(?:no|without(?: a)?) negative|negative constraints? (?:\w+ ){0,2}not|\bmay (?:or may not|also|still)|\bcan (?:also|still)|\b(?:may|might|need) not be (?:given|shown|marked)`)
	allGiven    = pattern(`\b(?:all|every)\b.*\b(?:given|shown|marked|drawn|indicated)\b|negative constraint|\b(?:no|without an?|not \w+ by an?) (?:\w+ )?(?:dots?|[xv])\b`)

	spellings = sync.OnceValue(func() *strings.Replacer {
		return strings.NewReplacer("x-sum", "xsum", "seperat", "separat", "n't", " not", "n’t", " not", "'", "", "’", "", "-", " ", "–", " ", "/", " ", "×", " by ", "2x2", "box", "3x3", "box", "2x3", "box", "3x2", "box",
			"2x4", "box", "4x2", "box", "9x9", "", "8x8", "", "6x6", "", "4x4", "", "cannot", "can not", "gray", "grey", "pink", "purple", "violet", "purple", "magenta", "purple",
			"lavender", "purple", "sudoku x", "main diagonal", "anti-k", "antik",
			"through the same box more than once", "through a box", "through a box more than once", "through a box")
	})
	numberWords = map[string]string{"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7", "eight": "8", "nine": "9", "ten": "10"}
)

// knownWords are those in which setters state the known rules, less any s at the end.
var knownWords = sync.OnceValue(func() map[string]bool {
	known := map[string]bool{}
	for w := range strings.FieldsSeq(`a across add added adding adjacent all allow allowed along also always an and another anti antiking antiknight any apart appear
		applie apply are area around arranged arrow as ascending at attached away backward be been belong beside between bigger black blue board bold border both box boxe
		bulb but by ca cage called can cell chess circle circled classic clone cloned clue clued colored coloured column connect connected connecting consecutive consist
		constraint contain contained containing corner corresponding could cut dashed denote diagonal diagonally differ difference different digit direction disjoint
		displayed distinct divide divided do doe dot dotted double down drawn duplicate dutch each edge either empty end enter entered equal even every exactly extra fill
		filled follow for form fortress forward four from german get give given go goe greater green grey grid group grow ha half have here higher highest highlighted hold
		horizontally i identical if immediately in include including increase increasing indicate indicated indicating inside intersection into irregular is it jigsaw
		join joined killer king knight kropki large larger largest least left less lie line linked little located location long lower lowest main major make mark
		marked maximum may mean minimum more move must necessarily need negative neighbor neighboring neighbour neighbouring neither never next no non
		nonconsecutive nor normal not note number occur odd of often on once only open or orange order orthogonal orthogonally other otherwise out outlined outside pair
		palindrome palindromic part pass passe pencil per permitted pill place placed point pointed pointing position positive possible present provided purple put puzzle
		quad quadruple ratio read reading red region regular relative renban repeat repeated repeating repetition represent respectively right rise rising round rounded
		row rule run same sandwich sandwiched see segment separate separated sequence set shaded shape share sharing should show showing shown side single small
		smaller so solid square standard start starting still straight stretche strictly string such sudoku sum summing surround surrounding symbol than that the their them
		there thermo thermometer these they thi thick those through time tip to together top total touch touching toward twice unique up upper using usual v value
		variant vertically way when where which while whisper white whose will windoku with within without written x xv yellow
		adjoining already ascend existing itself multiple respective well associated exact hand irregularly mini opaque own sequential serie sometime somewhere successive touched
		constitute default facing feature individual inward numerically outward separately visit`) {
		known[strings.TrimSuffix(w, "s")] = true
	}
	return known
})
