package library

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"unicode"

	"colony/app/internal/text/i18n"
	"colony/core/life"
)

// ash is what random fields often leave, beside the entries of the library.
var ash = []Entry{
	{Name: i18n.Mark("Ship"), cells: "2o$obo$b2o!"},
	{Name: i18n.Mark("Tub"), cells: "bo$obo$bo!"},
	{Name: i18n.Mark("Pond"), cells: "b2o$o2bo$o2bo$b2o!"},
	{Name: i18n.Mark("Long boat"), cells: "2o$obo$bobo$2bo!"},
	{Name: i18n.Mark("Barge"), cells: "bo$obo$bobo$2bo!"},
	{Name: i18n.Mark("Mango"), cells: "b2o$o2bo$bo2bo$2b2o!"},
	{Name: i18n.Mark("Ship-tie"), cells: "2o$obo$b2o$3b2o$3bobo$4b2o!"},
	{Name: i18n.Mark("Snake"), cells: "2obo$ob2o!"},
	{Name: i18n.Mark("Aircraft carrier"), cells: "2o$o2bo$2b2o!"},
}

type objectKey struct{ rule, apgcode string }

var objects = sync.OnceValue(func() map[objectKey]Entry {
	byCode := map[objectKey]Entry{}
	for _, e := range slices.Concat(squares, hexes, ash) {
		if e.Kind > Spaceship {
			continue
		}
		u := e.Pattern().Universe
		id, _ := life.Identify(context.Background(), u, max(e.Generations, 1)) // it fails only if the context ends
		byCode[objectKey{u.Rule().String(), id.Apgcode}] = e
	}
	return byCode
})

// Object returns the still life, oscillator or spaceship that has an apgcode under a rule, on any grid.
func Object(rule *life.Rule, apgcode string) (Entry, bool) {
	notation, _, _ := strings.Cut(rule.Unmarked().String(), ":")
	e, ok := objects()[objectKey{notation, apgcode}]
	if !ok && rule.Neighbourhood() == life.Moore && rule.Range() == 1 {
		// The relatives of Life share its blocks, blinkers and gliders.
		e, ok = objects()[objectKey{life.Conway().String(), apgcode}]
	}
	return e, ok
}

// Title returns the name of an object in the user's language, or else what it does.
func Title(rule *life.Rule, kind life.Kind, period int, apgcode string) string {
	if e, ok := Object(rule, apgcode); ok {
		return e.Title()
	}
	kinds := map[life.Kind]Kind{life.StillLife: StillLife, life.Oscillator: Oscillator, life.Spaceship: Spaceship}
	return Entry{Kind: kinds[kind], Generations: period}.Behaviour()
}

// Slug returns the name of an entry on the command line, such as "koks-galaxy".
func (e Entry) Slug() string {
	return strings.NewReplacer(" ", "-", "'", "").Replace(strings.ToLower(e.Name))
}

// aliases are the short names by which some entries are known.
var aliases = map[string]string{
	"lwss": "lightweight-spaceship", "mwss": "middleweight-spaceship", "hwss": "heavyweight-spaceship",
	"gun": "gosper-glider-gun", "gosper": "gosper-glider-gun", "gospergun": "gosper-glider-gun",
	"glidergun": "gosper-glider-gun",
}

// Named returns the entry of a name, in any letter case and with any punctuation between its words.
func Named(name string) (Entry, bool) {
	isGap := func(r rune) bool { return strings.ContainsRune("-_'’", r) || unicode.IsSpace(r) }
	letters := func(name string) string { return strings.Join(strings.FieldsFunc(strings.ToLower(name), isGap), "") }
	name = letters(cmp.Or(aliases[letters(name)], name))
	all := Search("", false)
	if i := slices.IndexFunc(all, func(e Entry) bool { return letters(e.Name) == name }); i >= 0 {
		return all[i], true
	}
	return Entry{}, false
}
