// Package library holds classic Life patterns, on squares and on hexes, with who found them.
package library

import (
	"cmp"
	"embed"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"colony/app/internal/text/i18n"
	"colony/core/pattern"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)

// Kind is what a pattern does.
type Kind int

// The kinds, each with the meaning of Entry.Generations.
const (
	StillLife  Kind = iota
	Oscillator      // its period
	Spaceship       // its period
	Gun             // the time from one glider to the next
	Methuselah      // when it has settled into still lifes, oscillators and gliders
	Vanishing       // when the last cell has died
	Replicator      // when there are copies of it, and nothing else
	Growing
)

// Entry is a pattern of the library. A test runs each, to see that it does what it says.
type Entry struct {
	Name        string // in English
	Kind        Kind
	Generations int
	Rule        string // "" is B3/S23
	Finder      string // "" if nobody is on record
	Year        int
	RuleFinder  string
	cells       string // as in RLE
}

// Search returns the entries that hold every word of a query, in English or the user's language.
// Those on hexes come first or last.
func Search(query string, hexFirst bool) []Entry {
	all := slices.Concat(squares, hexes)
	if hexFirst {
		all = slices.Concat(hexes, squares)
	}
	fold := strings.NewReplacer("ё", "е", "á", "a", "é", "e", "í", "i", "ó", "o", "ú", "u", "ñ", "n")
	words := strings.Fields(fold.Replace(strings.ToLower(query)))
	return slices.DeleteFunc(all, func(e Entry) bool {
		fields := []string{e.Name, e.Title(), e.Behaviour(), e.Credit(), e.Rule, e.grid()}
		text := fold.Replace(strings.ToLower(strings.Join(fields, " ")))
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	})
}

// grid returns the word by which a search finds the entries on hexes.
func (e Entry) grid() string {
	if strings.HasSuffix(e.Rule, "H") {
		return "hexes"
	}
	return ""
}

// First returns the entry to greet a newcomer with.
func First(hex bool) Entry { return Search("", hex)[0] }

// Title returns the name in the user's language.
func (e Entry) Title() string { return tr.T(e.Name) }

// Behaviour says what the pattern does, in a few words.
func (e Entry) Behaviour() string {
	switch e.Kind {
	case StillLife:
		return tr.T("Still life")
	case Oscillator:
		return tr.T("Oscillator, period %d", e.Generations)
	case Spaceship:
		return tr.T("Spaceship, period %d", e.Generations)
	case Gun:
		return tr.T("Gun, period %d", e.Generations)
	case Methuselah:
		return tr.T("Settles at generation %d", e.Generations)
	case Vanishing:
		return tr.T("Vanishes at generation %d", e.Generations)
	case Replicator:
		return tr.T("Copies itself by generation %d", e.Generations)
	}
	return tr.T("Grows for ever")
}

// Credit names who found the pattern, or else its rule. It may be empty.
func (e Entry) Credit() string {
	switch {
	case e.Finder != "":
		return fmt.Sprintf("%s, %d", e.Finder, e.Year)
	case e.RuleFinder != "":
		return tr.T("Rule by %s", e.RuleFinder)
	}
	return ""
}

// Pattern returns a fresh copy of the entry, centred on the origin, with its name and credit.
func (e Entry) Pattern() *pattern.Pattern {
	rle := "x = 0, y = 0, rule = " + cmp.Or(e.Rule, "B3/S23") + "\n" + e.cells
	p, err := pattern.Read(strings.NewReader(rle), pattern.Options{})
	if err == nil {
		bounds, _ := p.Universe.Bounds()
		err = p.Universe.Move(big.NewInt(-bounds.Width()/2), big.NewInt(-bounds.Height()/2))
	}
	if err != nil {
		panic(err) // the tests read every entry
	}
	p.Name, p.Author, p.Comments = e.Title(), e.Credit(), []string{e.Behaviour()}
	return p
}
