package life

import (
	"errors"
	"fmt"
	"math/bits"
	"strings"
	"unicode"

	"colony/core/life/internal/kernel"
	"colony/core/life/internal/ruletree"
	"colony/core/message"
)

// maxCases is the most cases that [NewRule] will ask a function about. It allows:
//
//	             Moore  Hexagonal  VonNeumann
//	in order       5        8          18      states
//	Unordered     13       18          32      states
const maxCases = 1 << 21

// maxTableStates bounds the width of a table.
const maxTableStates = 32

// RuleSpec describes a rule by a function.
type RuleSpec struct {
	// Name stands for the rule in pattern files, unless the rule turns out to have a notation.
	Name          string
	Neighbourhood Neighbourhood
	States        int // counting the empty state 0

	// Source is the text of the script behind Next, if there is one. See [Rule.Source].
	Source string

	// Unordered promises that only the number of neighbours in each state matters. Next then sees
	// the neighbours in ascending order, and is called far less often.
	Unordered bool

	// Next gives the next state of a cell. The neighbours are in the order of
	// [Neighbourhood.Offsets], and the slice is valid only during the call.
	Next func(state uint8, neighbours []uint8) (uint8, error)
}

// NewRule calls spec.Next once for every case and compiles the answers, for both engines. If they
// are those of a rule that [ParseRule] can read, the result is that rule, at its full speed. An
// error from Next ends the work and is returned as it is.
func NewRule(spec RuleSpec) (*Rule, error) {
	if err := spec.check(); err != nil {
		return nil, err
	}
	offsets := spec.Neighbourhood.Offsets()
	places := []int{placeOf(Point{})}
	for _, offset := range offsets {
		places = append(places, placeOf(offset))
	}
	guess := generationsGuess{spec: spec, offsets: offsets}
	tree, err := ruletree.FromFunc(spec.States, places, spec.Unordered, func(cells []uint8) (uint8, error) {
		next, err := spec.Next(cells[0], cells[1:])
		if err == nil && int(next) >= spec.States {
			err = fmt.Errorf("the rule turns state %d with neighbours %v into state %d, but its states end at %d",
				cells[0], cells[1:], next, spec.States-1)
		}
		guess.observe(cells[0], cells[1:], next)
		return next, err
	})
	switch {
	case err != nil:
		return nil, err
	case spec.States > 2 && tree.Next(new([9]uint8)) != 0:
		return nil, message.New(
			"in a rule of more than two states, an empty cell with empty neighbours must stay empty")
	}
	var rule *Rule
	if guess.refuted {
		rule = &Rule{
			name: safeName(spec.Name), hood: spec.Neighbourhood, states: spec.States,
			tree: tree, kernel: kernel.FromTree(tree),
		}
	} else {
		rule = mapRule(guess.rule(), spec.Neighbourhood, spec.States)
	}
	if spec.Source != "" {
		rule.sourceName, rule.source = spec.Name, spec.Source
	}
	return rule, nil
}

func (spec RuleSpec) check() error {
	switch {
	case spec.Next == nil:
		return errors.New("the rule has no function")
	case spec.Neighbourhood < Moore || spec.Neighbourhood > VonNeumann:
		return fmt.Errorf("there is no neighbourhood %d", spec.Neighbourhood)
	case spec.States < 2:
		return fmt.Errorf("a rule needs at least 2 states, not %d", spec.States)
	}
	most := maxTableStates
	for spec.cases(most) > maxCases {
		most--
	}
	if spec.States > most {
		return message.New("%d states are too many: this kind of rule can have %d", spec.States, most)
	}
	return nil
}

func (spec RuleSpec) cases(states int) int64 {
	cases := int64(states)
	for i := range int64(len(spec.Neighbourhood.Offsets())) {
		if spec.Unordered {
			cases = cases * (int64(states) + i) / (i + 1)
		} else {
			cases *= int64(states)
		}
	}
	return cases
}

// safeName makes a name that can stand in the header of a pattern file, and that will not be read
// back as some other rule.
func safeName(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return '_'
	}, name)
	if _, err := ParseRule(name); err == nil || name == "" {
		return name + "Table"
	}
	return name
}

// generationsGuess tests whether a function is a Generations rule, which with two states all are.
type generationsGuess struct {
	spec           RuleSpec
	offsets        []Point
	seen, favoured [512]bool // by key
	refuted        bool
}

// key stands for all the 3×3 squares that the function cannot tell from this one.
func (g *generationsGuess) key(cells int) int {
	cells &= g.spec.Neighbourhood.mask() | kernel.Self
	if g.spec.Unordered {
		return cells&kernel.Self | bits.OnesCount(uint(cells&^kernel.Self))
	}
	return cells
}

func (g *generationsGuess) observe(state uint8, neighbours []uint8, next uint8) {
	if g.refuted {
		return
	}
	key := g.key(living(g.offsets, state, neighbours))
	if state <= 1 && !g.seen[key] {
		g.seen[key], g.favoured[key] = true, next == 1
	}
	g.refuted = next != age(state, g.favoured[key], g.spec.States)
}

func (g *generationsGuess) rule() kernel.Map {
	return kernel.MapOf(func(cells int) bool { return g.favoured[g.key(cells)] })
}
