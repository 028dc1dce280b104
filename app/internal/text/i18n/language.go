// Package i18n translates what the window says.
//
// The English text is the key. A package that says something embeds locale/ru.toml and
// locale/es.toml and keeps them in a Catalogue:
//
//	//go:embed locale
//	var locale embed.FS
//	var tr = i18n.New(locale)
//
//	tr.T("Level %d", level)            // "Level %d" = "Уровень %d"
//	tr.N("%d hex", "%d hexes", count)  // "%d hex" = ["%d клетка", "%d клетки", "%d клеток"]
//
// A test of this package reads the source of the whole app, and fails on a text with no
// translation, a translation with no text, and format verbs that differ.
package i18n

import (
	"strings"
	"sync/atomic"
)

// Language is a language that the window speaks.
type Language struct {
	Code string // ISO 639-1
	Name string // in the language itself

	forms int             // how many plural forms a counted text has
	form  func(n int) int // which of them goes with n
}

var languages = []Language{
	{"en", "English", 2, oneOrOther},
	{"ru", "Русский", 3, oneFewOrMany},
	{"es", "Español", 2, oneOrOther},
}

// current indexes languages.
var current atomic.Int32

// Languages returns every language, English first.
func Languages() []Language { return languages }

// Current returns the language in use.
func Current() Language { return languages[current.Load()] }

// Use switches to the language of a locale such as "es" or "ru-RU", or to English if it has no translation.
func Use(locale string) {
	code, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(locale), "_", "-"), "-")
	index := 0
	for i, language := range languages {
		if language.Code == code {
			index = i
		}
	}
	current.Store(int32(index))
}

func oneOrOther(n int) int {
	if n == 1 {
		return 0
	}
	return 1
}

func oneFewOrMany(n int) int {
	switch units := n % 10; {
	case n%100/10 == 1:
		return 2
	case units == 1:
		return 0
	case units >= 2 && units <= 4:
		return 1
	}
	return 2
}
