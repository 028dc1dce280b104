package life

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"colony/core/life/internal/kernel"
	"colony/core/life/internal/ltl"
)

// maxRange is Golly's limit too.
const maxRange = 500

// rangedSyntax matches Larger than Life in upper case: its beginning, Evans's notation, and the other two.
var rangedSyntax = sync.OnceValue(func() (syntax struct{ start, evans, written *regexp.Regexp }) {
	const n, list = `(\d{1,8})`, `((?:\d{1,8}(?:(?:-|\.\.)\d{1,8})?,?)*)`
	syntax.start = regexp.MustCompile(`^R?\d+,`)
	syntax.evans = regexp.MustCompile(`^` + strings.Repeat(n+",", 4) + n + `$`)
	syntax.written = regexp.MustCompile(`^R` + n + `,C` + n + `,(?:M([01]),)?S` + list + `,B` + list + `(?:,N(.+))?$`)
	return syntax
})

// parseRanged reads Larger than Life, as Evans, MCell or LifeViewer (HROT) writes it.
func parseRanged(text string) (*Rule, error) {
	syntax := rangedSyntax()
	if m := syntax.evans.FindStringSubmatch(text); m != nil {
		text = fmt.Sprintf("R%s,C0,M1,S%s..%s,B%s..%s", m[1], m[4], m[5], m[2], m[3])
	}
	m := syntax.written.FindStringSubmatch(text)
	if m == nil {
		return nil, errors.New("write Larger than Life as in R5,C0,M1,S34..58,B34..45,NM or R5,C2,S33-57,B34-45")
	}
	reach, _ := strconv.Atoi(m[1]) // the syntax admits only numbers that fit
	states, _ := strconv.Atoi(m[2])
	middle, shape := m[3], cmp.Or(m[6], "M")
	switch {
	case reach < 1 || reach > maxRange:
		return nil, fmt.Errorf("the range must be from 1 to %d, not %d", maxRange, reach)
	case states > MaxStates:
		return nil, fmt.Errorf("the number of states can be at most %d, not %d", MaxStates, states)
	case len(shape) != 1 || strings.IndexByte(ltl.Shapes, shape[0]) < 0:
		return nil, fmt.Errorf("the neighbourhood N%.10s is not supported: there are NM, NN, NC, N2, N+ and NH", shape)
	}
	r := &ltl.Rule{Shape: shape[0], Range: reach, States: max(states, 2)}
	var survivalErr, birthErr error
	r.Survival, survivalErr = parseIntervals(m[4], r.Neighbours()+1)
	r.Birth, birthErr = parseIntervals(m[5], r.Neighbours()+1)
	if err := cmp.Or(survivalErr, birthErr); err != nil {
		return nil, err
	}
	if r.Favours(false, 0) {
		return nil, errors.New("B0 is not supported in Larger than Life")
	}
	name := rangedNotation(r, states, middle)
	if middle == "1" {
		for i, counts := range r.Survival {
			r.Survival[i] = ltl.Interval{Least: counts.Least - 1, Most: counts.Most - 1}
		}
	}
	return rangedRule(r, name), nil
}

// parseIntervals reads a list such as 2,5-7.
func parseIntervals(list string, limit int) (intervals []ltl.Interval, err error) {
	for item := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		first, last, _ := strings.Cut(strings.Replace(item, "..", "-", 1), "-")
		least, leastErr := strconv.Atoi(first)
		most, mostErr := strconv.Atoi(cmp.Or(last, first))
		if leastErr != nil || mostErr != nil || least > most || most > limit {
			return nil, fmt.Errorf("the counts %s must rise, and end at %d or less", item, limit)
		}
		intervals = append(intervals, ltl.Interval{Least: least, Most: most})
	}
	return intervals, nil
}

// rangedNotation keeps to MCell's notation if the rule came in it, since older programs know no other.
func rangedNotation(r *ltl.Rule, states int, middle string) string {
	list := func(intervals []ltl.Interval) string {
		var items []string
		for _, i := range intervals {
			switch {
			case middle != "":
				items = append(items, fmt.Sprintf("%d..%d", i.Least, i.Most))
			case i.Least == i.Most:
				items = append(items, strconv.Itoa(i.Least))
			default:
				items = append(items, fmt.Sprintf("%d-%d", i.Least, i.Most))
			}
		}
		return strings.Join(items, ",")
	}
	counts := "S" + list(r.Survival) + ",B" + list(r.Birth)
	if middle == "" {
		return strings.TrimSuffix(fmt.Sprintf("R%d,C%d,%s,N%c", r.Range, r.States, counts, r.Shape), ",NM")
	}
	if states <= 2 {
		states = 0
	}
	return fmt.Sprintf("R%d,C%d,M%s,%s,N%c", r.Range, states, middle, counts, r.Shape)
}

func rangedRule(r *ltl.Rule, name string) *Rule {
	hood := Moore
	switch r.Shape {
	case 'H':
		hood = Hexagonal
	case 'N', '2', '+':
		hood = VonNeumann
	}
	if r.Range > 1 {
		return &Rule{name: name, hood: hood, states: r.States, ranged: r, kernel: kernel.Storage(r.States)}
	}
	rule := mapRule(kernel.MapOf(func(cells int) bool {
		return r.Favours(cells&kernel.Self != 0, bits.OnesCount(uint(cells&hood.mask())))
	}), hood, r.States)
	rule.name = name
	return rule
}

// checkRangedGrid admits the grids that Golly has for Larger than Life. It would enlarge a smaller one.
func (r *Rule) checkRangedGrid(t topology) error {
	switch {
	case r.ranged == nil || !t.bounded():
	case t.kind != 'P' && !t.plainTorus():
		return errors.New("the grid of Larger than Life must be a plane, or a torus without a shift")
	case min(t.size[0], t.size[1]) < 2*int64(r.Range()):
		return fmt.Errorf("each side of the grid must be at least %d, twice the range", 2*r.Range())
	}
	return nil
}

// Range returns how far a cell can see, which is 1 in all but Larger than Life.
func (r *Rule) Range() int {
	if r.ranged == nil {
		return 1
	}
	return r.ranged.Range
}

// Counts returns the numbers of neighbours with which a cell is born and survives under Larger than
// Life with a range above 1, each as its least and its most. They leave out the cell itself.
func (r *Rule) Counts() (birth, survival [][2]int, ok bool) {
	if r.ranged == nil {
		return nil, nil, false
	}
	pairs := func(intervals []ltl.Interval) (all [][2]int) {
		for _, i := range intervals {
			if least, most := max(i.Least, 0), min(i.Most, r.ranged.Neighbours()); least <= most {
				all = append(all, [2]int{least, most})
			}
		}
		return all
	}
	return pairs(r.ranged.Birth), pairs(r.ranged.Survival), true
}
