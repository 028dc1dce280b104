package rulefile

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"colony/core/life/internal/ruletree"
)

// maxTransitions bounds a table once its symmetries and bound variables are spelt out.
const maxTransitions = 1 << 20

// value is the states that a variable or an entry stands for, in order and as a set.
type value struct {
	states []uint8
	set    ruletree.Set
}

func (v *value) add(state uint8) {
	if !v.set.Has(int(state)) {
		v.set.Add(state)
		v.states = append(v.states, state)
	}
}

type tableParser struct {
	states    int
	hood      *neighbourhood
	symmetry  line // its name, which can be checked only once the neighbourhood is known
	variables map[string]value

	table       *ruletree.Table // nil until the header is over
	orders      [][]int
	anyOrder    bool
	transitions int
}

func parseTable(s *section) (*ruletree.Tree, error) {
	p := tableParser{variables: map[string]value{}}
	for _, l := range s.lines {
		if err := p.parseLine(l); err != nil {
			return nil, err
		}
	}
	if err := p.endHeader(s.heading); err != nil {
		return nil, err
	}
	tree, err := p.table.Tree()
	if err != nil {
		return nil, s.heading.errorf("%w", err)
	}
	return tree, nil
}

func (p *tableParser) parseLine(l line) error {
	if key, value, ok := strings.Cut(l.text, ":"); ok {
		return p.header(l, strings.TrimSpace(key), strings.TrimSpace(value))
	}
	if err := p.endHeader(l); err != nil {
		return err
	}
	if words := strings.FieldsFunc(l.text, isSeparator); len(words) > 0 && words[0] == "var" {
		return p.variable(l, words[1:])
	}
	return p.transition(l)
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("={},", r) }

func (p *tableParser) header(l line, key, value string) (err error) {
	key = strings.ToLower(key)
	switch {
	case key == "symmetries":
		p.symmetry, p.orders = line{l.number, value}, nil
	case key != "n_states" && key != "neighborhood" && key != "neighbourhood":
		return l.errorf("%.20q is not n_states, neighborhood or symmetries", key)
	case p.table != nil:
		return l.errorf("%s must come before the variables and transitions", key)
	case key == "n_states":
		p.states, err = l.integer(key, value, 2, 256)
	default:
		i := slices.IndexFunc(neighbourhoods, func(n neighbourhood) bool { return strings.EqualFold(n.name, value) })
		if i < 0 {
			return l.errorf("the neighborhood %.30q is not supported: write vonNeumann, Moore, hexagonal or oneDimensional", value)
		}
		p.hood = &neighbourhoods[i]
	}
	return err
}

func (p *tableParser) endHeader(l line) error {
	switch {
	case p.orders != nil:
		return nil
	case p.states == 0 || p.hood == nil || p.symmetry.number == 0:
		return l.errorf("a table must begin with n_states, neighborhood and symmetries")
	case p.table == nil:
		p.table = ruletree.NewTable(p.states, p.hood.places)
	}
	var names []string
	for _, s := range p.hood.symmetries {
		if names = append(names, s.name); strings.EqualFold(s.name, p.symmetry.text) {
			p.orders, p.anyOrder = s.orders(len(p.hood.places)), s == permute
			return nil
		}
	}
	return p.symmetry.errorf("the symmetries of %s are %s, not %.30q", p.hood.name, strings.Join(names, ", "), p.symmetry.text)
}

func (p *tableParser) variable(l line, words []string) error {
	if len(words) < 2 {
		return l.errorf("write a variable as in var a={0,1}")
	}
	v, err := p.valueOf(l, words[1:])
	p.variables[words[0]] = v
	return err
}

// valueOf returns what some variables and numbers stand for together.
func (p *tableParser) valueOf(l line, words []string) (all value, err error) {
	if len(words) == 0 {
		return all, l.errorf("a set needs at least one state")
	}
	for _, word := range words {
		v, named := p.variables[word]
		switch {
		case named && len(words) == 1:
			return v, nil
		case named:
			for _, state := range v.states {
				all.add(state)
			}
		case strings.Trim(word, "0123456789") != "":
			return all, l.errorf("there is no variable %.20q", word)
		default:
			state, err := l.integer("a state", word, 0, p.states-1)
			if err != nil {
				return all, err
			}
			all.add(uint8(state))
		}
	}
	return all, nil
}

// entrySyntax matches a state, a variable, or a set that is written in place.
var entrySyntax = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[^{}]*\}|[^\s,]+`) })

func (p *tableParser) transition(l line) error {
	entries, inputs := strings.FieldsFunc(l.text, isSeparator), len(p.hood.places)
	switch {
	case strings.Contains(l.text, "{"):
		entries = entrySyntax().FindAllString(l.text, inputs+2)
	case p.states <= 10 && len(entries) <= inputs && strings.Trim(l.text, "0123456789 \t") == "":
		entries = strings.Split(strings.Join(entries, ""), "")
	}
	if len(entries) != inputs+1 {
		return l.errorf("a transition for %s has %d entries, but this has %d", p.hood.name, inputs+1, len(entries))
	}
	t := transition{entries: entries, values: make([]value, len(entries))}
	cases := len(p.orders)
	for i, entry := range entries {
		var err error
		if t.values[i], err = p.valueOf(l, strings.FieldsFunc(entry, isSeparator)); err != nil {
			return err
		}
		if _, named := p.variables[entry]; named && slices.Contains(entries[:i], entry) && !slices.Contains(t.bound, entry) {
			t.bound, cases = append(t.bound, entry), min(cases*len(t.values[i].states), maxTransitions+1)
		}
	}
	if len(t.values[inputs].states) != 1 && !slices.Contains(t.bound, entries[inputs]) {
		return l.errorf("the new state %.20q must be one state, or a variable that is among the inputs", entries[inputs])
	}
	if p.transitions += cases; p.transitions > maxTransitions {
		return l.errorf("with its symmetries and bound variables, the table has more than %d transitions", maxTransitions)
	}
	slices.Sort(t.bound)
	p.expand(&t, t.bound)
	return nil
}

// transition is a line of a table: the inputs, and then the new state.
type transition struct {
	entries []string
	values  []value  // by entry
	bound   []string // the variables that occur twice, and so stand for one state at a time
}

// expand adds a transition for each value of the bound variables. Where symmetry lets two of those
// match the same cells, Golly takes the earlier, with the first variable by name changing fastest.
func (p *tableParser) expand(t *transition, bound []string) {
	if len(bound) == 0 {
		p.add(t.values)
		return
	}
	name := bound[len(bound)-1]
	for _, state := range p.variables[name].states {
		var one value
		one.add(state)
		for i, entry := range t.entries {
			if entry == name {
				t.values[i] = one
			}
		}
		p.expand(t, bound[:len(bound)-1])
	}
}

func (p *tableParser) add(values []value) {
	var arranged [9]ruletree.Set
	inputs := len(values) - 1
	for _, order := range p.orders {
		for i, from := range order {
			arranged[i] = values[from].set
		}
		p.table.Add(arranged[:inputs], values[inputs].states[0], p.anyOrder)
	}
}
