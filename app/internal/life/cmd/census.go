package cmd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"colony/app/internal/life/census"
	"colony/app/internal/life/library"
	"colony/core/life"
)

// fateJSON is the keys that "life identify" adds where it has found them.
type fateJSON struct {
	Settles *int           `json:"settles,omitzero"`
	Census  map[string]int `json:"census,omitzero"`
	Emits   *emissionJSON  `json:"emits,omitzero"`
}

type emissionJSON struct {
	Period  int            `json:"period"`
	Apgcode string         `json:"apgcode"`
	DX      int64          `json:"dx"`
	DY      int64          `json:"dy"`
	Census  map[string]int `json:"census"`
}

func fateAsJSON(fate census.Fate) fateJSON {
	byCode := func(counts []census.Count) map[string]int {
		numbers := map[string]int{}
		for _, c := range counts {
			numbers[c.Apgcode] += c.Number
		}
		return numbers
	}
	switch e := fate.Emission; {
	case e != nil:
		return fateJSON{Emits: &emissionJSON{e.Period, e.Output[0].Apgcode, e.DX, e.DY, byCode(e.Output)}}
	case fate.Settled:
		return fateJSON{Settles: &fate.Settles, Census: byCode(fate.Census)}
	}
	return fateJSON{}
}

// describeFate says what a pattern does, as a whole if it repeats, and otherwise by its objects.
func describeFate(id life.Identity, fate census.Fate, rule *life.Rule) string {
	switch e := fate.Emission; {
	case e != nil && e.Source() == census.Gun:
		return fmt.Sprintf("a gun of period %d that emits %s", e.Period, listOutput(e.Output, rule))
	case e != nil:
		return fmt.Sprintf("a %s of period %d that moves (%d,%d) and leaves %s", e.Source(), e.Period, e.DX, e.DY,
			listOutput(e.Output, rule))
	case id.Kind == census.Settles:
		return fmt.Sprintf("settles at generation %d into %s", fate.Settles, listObjects(fate.Census, rule))
	case len(fate.Census) > 1 || len(fate.Census) == 1 && fate.Census[0].Number > 1:
		return describeIdentity(id) + "\nit is made of " + listObjects(fate.Census, rule)
	}
	return describeIdentity(id)
}

func listOutput(counts []census.Count, rule *life.Rule) string {
	if len(counts) == 1 && counts[0].Number == 1 {
		_, plural := nameObject(counts[0].Species, rule)
		return plural
	}
	return listObjects(counts, rule) + " in each period"
}

// listObjects writes "8 blocks, a boat and a loaf".
func listObjects(counts []census.Count, rule *life.Rule) string {
	type item struct {
		number int
		name   string
	}
	var items []item
	for _, c := range counts {
		name, plural := nameObject(c.Species, rule)
		if c.Number > 1 {
			name = plural
		}
		items = append(items, item{c.Number, name})
	}
	slices.SortFunc(items, func(a, b item) int { return cmp.Or(b.number-a.number, strings.Compare(a.name, b.name)) })
	words := make([]string, len(items))
	for i, it := range items {
		switch {
		case it.number > 1:
			words[i] = fmt.Sprint(it.number, " ", it.name)
		case strings.ContainsAny(it.name[:1], "aeiou"):
			words[i] = "an " + it.name
		default:
			words[i] = "a " + it.name
		}
	}
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}

// nameObject returns the English for one object and for several.
func nameObject(species census.Species, rule *life.Rule) (one, several string) {
	entry, ok := library.Object(rule, species.Apgcode)
	if !ok {
		return fmt.Sprint(species.Kind, " ", species.Apgcode), fmt.Sprint(species.Kind, "s ", species.Apgcode)
	}
	one = entry.Name
	if !slices.Contains([]string{"Canada", "Kok's", "Schick"}, strings.Fields(one)[0]) {
		one = strings.ToLower(one)
	}
	irregular := [][2]string{{"loaf", "loaves"}, {"goose", "geese"}, {"galaxy", "galaxies"}, {"mango", "mangoes"}}
	for _, ending := range irregular {
		if stem, ok := strings.CutSuffix(one, ending[0]); ok {
			return one, stem + ending[1]
		}
	}
	return one, one + "s"
}
