package words_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/sudokubot/sudokubot/bot/words"
)

// forOperators are the areas that only the command line says.
var forOperators = []string{"check", "cli", "settings", "usage"}

var (
	// inAnyForm is a placeholder of a translation: its name, and the forms that it asks for.
	inAnyForm = regexp.MustCompile(`\{\{\.([A-Z][A-Za-z0-9]*)((?:_[a-z]+)*)\}\}`)
	command   = regexp.MustCompile(`(?:^|[^A-Za-z0-9/}])(/[a-z]{3,})`)
	// forThePage are filled in by the page, which knows no forms.
	forThePage = regexp.MustCompile(`^(page|list|duration|fact)\.`)
)

// mostCharacters holds messages to what Discord takes where they are shown. The first match counts.
var mostCharacters = []struct {
	codes *regexp.Regexp
	most  int
}{
	{regexp.MustCompile(`^chat\.command\.on-message\.|^track\.unnamed$`), 32},
	{regexp.MustCompile(`form-(title|label)$`), 45},
	{regexp.MustCompile(`[.-]button(\.|$)`), 80},
	{regexp.MustCompile(`[.-](command|option|choice)(\.|$)|form-example$|^(remind|sheet)\.about$`), 100},
}

func messagesIn(t *testing.T, path string) map[string]*i18n.Message {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Errorf("%s is missing", path)
		return nil
	}
	file, err := i18n.ParseMessageFileBytes(text, path, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		t.Errorf("%s: %v", path, err)
		return nil
	}
	all := map[string]*i18n.Message{}
	for _, m := range file.Messages {
		all[m.ID] = m
	}
	return all
}

func TestTranslations(t *testing.T) {
	originals, _ := filepath.Glob("catalogue/*.en.toml")
	for _, tag := range words.Languages[1:] {
		t.Run(tag.String(), func(t *testing.T) {
			suffix := "." + tag.String() + ".toml"
			left, _ := filepath.Glob("catalogue/*" + suffix)
			tr := translation{t, tag, messagesIn(t, "catalogue/common"+suffix)}
			for _, original := range originals {
				if area := strings.TrimSuffix(filepath.Base(original), ".en.toml"); !slices.Contains(forOperators, area) {
					path := filepath.Join("catalogue", area+suffix)
					left = slices.DeleteFunc(left, func(other string) bool { return other == path })
					tr.compareFile(path, messagesIn(t, original))
				}
			}
			if len(left) > 0 {
				t.Errorf("%v are surplus", left)
			}
		})
	}
}

type translation struct {
	*testing.T
	tag    language.Tag
	common map[string]*i18n.Message
}

func (t translation) compareFile(path string, english map[string]*i18n.Message) {
	translated := messagesIn(t.T, path)
	if translated == nil {
		return
	}
	for _, code := range slices.Sorted(maps.Keys(english)) {
		if translated[code] == nil {
			t.Errorf("%s lacks %s = %q", path, code, english[code].Other)
		}
	}
	for _, code := range slices.Sorted(maps.Keys(translated)) {
		base, form, inflected := strings.Cut(code, "_")
		original := english[base]
		if strings.HasPrefix(code, "form.") && t.common[code] != nil {
			original = &i18n.Message{Other: "{{.Text}}"}
		}
		if original == nil || inflected && form != "also" && t.common["form."+form] == nil {
			t.Errorf("%s: %s is surplus", path, code)
			continue
		}
		for _, fault := range t.faults(original, translated[code]) {
			t.Errorf("%s: %s %s", path, code, fault)
		}
	}
}

// found returns the distinct first groups of a pattern.
func found(pattern *regexp.Regexp, text string) (all []string) {
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		all = append(all, match[1])
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func (t translation) faults(english, m *i18n.Message) (faults []string) {
	note := func(wrong bool, fault string) {
		if wrong {
			faults = append(faults, fault)
		}
	}
	whole := m.One + " " + m.Other
	want, got := found(inAnyForm, english.One+english.Other), found(inAnyForm, whole)
	counted := english.One != "" || slices.Contains(want, "Count")
	if counted && !slices.Contains(want, "Count") {
		got = slices.DeleteFunc(got, func(name string) bool { return name == "Count" })
	}
	note(!slices.Equal(got, want), "must have the arguments ["+strings.Join(want, " ")+"]")
	note(m.Other == "" || strings.Contains(inAnyForm.ReplaceAllString(whole, ""), "{{"), "must be text with placeholders")

	hasSingular := plural.Cardinal.MatchPlural(t.tag, 1, 0, 0, 0, 0) == plural.One
	note(hasSingular && english.One != "" && m.One == "", "needs the plurals one and other")
	note(m.One != "" && (!hasSingular || !counted), "can have no plurals")

	for _, name := range found(command, english.Other) {
		note(!strings.Contains(m.Other, name), "must name "+name)
	}
	for _, match := range inAnyForm.FindAllStringSubmatch(whole, -1) {
		for _, form := range strings.Split(match[2], "_")[1:] {
			note(forThePage.MatchString(m.ID), "is the page's, which knows no forms")
			note(form != "cap" && t.common["form."+form] == nil, "needs form."+form+" in the area common")
		}
	}
	for _, limit := range mostCharacters {
		if limit.codes.MatchString(m.ID) {
			note(utf8.RuneCountInString(m.Other) > limit.most && utf8.RuneCountInString(english.Other) <= limit.most, "is too long for Discord")
			break
		}
	}
	return faults
}
