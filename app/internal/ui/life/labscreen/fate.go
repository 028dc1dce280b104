package labscreen

import (
	"fmt"
	"strings"

	"colony/app/internal/life/census"
	"colony/app/internal/life/library"
	"colony/core/life"
)

// describeFate tells a pattern that never repeats as a whole by what it settles into, or emits.
func describeFate(fate census.Fate, rule *life.Rule) (title, details string) {
	e := fate.Emission
	if e == nil {
		details = tr.N("After %d generation it has become:", "After %d generations it has become:", fate.Settles)
		return tr.T("It settles down"), details + listCounts(fate.Census, rule)
	}
	details = tr.N("Every %d generation it makes:", "Every %d generations it makes:", e.Period) +
		listCounts(e.Output, rule)
	if e.Source() == census.Gun {
		return tr.T("A gun"), details
	}
	details += "\n\n" + tr.T("It moves by (%d, %d) each time.", e.DX, e.DY)
	if e.Source() == census.Rake {
		return tr.T("A rake"), details
	}
	return tr.T("A puffer"), details
}

// listCounts gives a line to each kind of object.
func listCounts(counts []census.Count, rule *life.Rule) string {
	var titles []string
	numbers := map[string]int{}
	for _, c := range counts {
		title := library.Title(rule, c.Kind, c.Period, c.Apgcode)
		if numbers[title] == 0 {
			titles = append(titles, title)
		}
		numbers[title] += c.Number
	}
	var text strings.Builder
	for _, title := range titles {
		fmt.Fprintf(&text, "\n%d × %s", numbers[title], title)
	}
	return text.String()
}
