// Package words holds every sentence that a person sees, and puts phrases into them.
package words

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"github.com/sudokubot/sudokubot/engine/phrase"
)

// A file is named AREA.LANGUAGE.toml, and a language may have one file or many.
//
//go:embed catalogue/*.toml
var files embed.FS

// English says what any other language has no words for.
var English = newSpeaker(language.English, func() []*i18n.Message { return Catalogue(language.English) })

// Catalogue returns a language's messages. It panics if they are malformed, since they are compiled in.
func Catalogue(tag language.Tag) []*i18n.Message { return area("*", tag) }

func area(pattern string, tag language.Tag) (messages []*i18n.Message) {
	paths, _ := fs.Glob(files, "catalogue/"+pattern+"."+tag.String()+".toml") // the pattern is sound
	for _, path := range paths {
		text, _ := files.ReadFile(path) // it has just been listed
		file, err := i18n.ParseMessageFileBytes(text, path, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			panic(fmt.Errorf("%s: %w", path, err))
		}
		messages = append(messages, file.Messages...)
	}
	return messages
}

// New returns the speaker of a language, with some messages in place of its catalogue's.
// It reads nothing until its first sentence, so that a command which prints none starts sooner.
func New(tag language.Tag, overrides []*i18n.Message) *Speaker {
	return newSpeaker(tag, func() []*i18n.Message {
		return slices.Concat(slices.Collect(maps.Values(English.load().messages)), Catalogue(tag), overrides)
	})
}

func newSpeaker(tag language.Tag, read func() []*i18n.Message) *Speaker {
	return &Speaker{Language: tag, load: sync.OnceValue(func() *loaded {
		messages := read()
		bundle := i18n.NewBundle(tag)
		bundle.MustAddMessages(tag, messages...)
		byCode := make(map[phrase.Code]*i18n.Message, len(messages))
		for _, m := range messages {
			byCode[phrase.Code(m.ID)] = m
		}
		return &loaded{byCode, i18n.NewLocalizer(bundle)}
	})}
}

// loaded has a language's messages, of which a later one replaces an earlier one with its ID.
type loaded struct {
	messages  map[phrase.Code]*i18n.Message
	localizer *i18n.Localizer
}
