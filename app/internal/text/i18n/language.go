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
	"slices"
	"sync/atomic"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// Language is a language that the window speaks.
type Language struct {
	Code string // ISO 639-1
	Name string // in the language itself

	forms []plural.Form // of a counted text, in the order of the translations
}

var languages = []Language{
	{"en", "English", []plural.Form{plural.One, plural.Other}},
	{"ru", "Русский", []plural.Form{plural.One, plural.Few, plural.Many}},
	{"es", "Español", []plural.Form{plural.One, plural.Other}},
}

// current indexes languages.
var current atomic.Int32

// Languages returns every language, English first.
func Languages() []Language { return languages }

// Current returns the language in use.
func Current() Language { return languages[current.Load()] }

// Use switches to the language of a locale such as "es" or "ru-RU", or to English if it has no translation.
func Use(locale string) {
	base, _, _ := language.Make(locale).Raw()
	index := slices.IndexFunc(languages, func(l Language) bool { return l.Code == base.String() })
	current.Store(int32(max(index, 0)))
}

// form returns which of the forms of a counted text goes with n.
func (l Language) form(n int) int {
	return slices.Index(l.forms, plural.Cardinal.MatchPlural(language.Make(l.Code), n, 0, 0, 0, 0))
}
