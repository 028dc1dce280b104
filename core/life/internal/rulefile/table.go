package rulefile

import (
	"slices"
	"strings"
	"unicode"

	"colony/core/life/internal/ruletree"
)

// maxTransitions bounds a table once its symmetries and bound variables are spelt out.
const maxTransitions = 1 << 20

// value is the states that a variable or an entry stands for, in order and as a set.
type value struct {
	states []uint8
	set    ruletree.SetID
}

// tableParser takes whatever Golly takes, and gives it the same meaning.
type tableParser struct {
	states    int
	hood      *neighbourhood
	symmetry  line // its name, which can be checked only once the neighbourhood is known
	variables map[string]value
	singles   []value // by state

	table       *ruletree.Table
	orders      [][]int
	anyOrder    bool
	transitions int
}

func parseTable(s *section) (*ruletree.Tree, error) {
	p := tableParser{variables: map[string]value{}}
	body, err := p.header(s)
	if err != nil {
		return nil, err
	}
	p.table = ruletree.NewTable(p.states, p.hood.places)
	for state := range p.states {
		p.singles = append(p.singles, p.newValue([]uint8{uint8(state)}))
	}
	for _, l := range body {
		if len(l.text) > 3 && strings.EqualFold(strings.TrimSpace(l.text[:4]), "var") {
			err = p.variable(l, setWords(l.text[4:]))
		} else {
			err = p.transition(l)
		}
		if err != nil {
			return nil, err
		}
	}
	tree, err := p.table.Tree()
	if err != nil {
		return nil, s.heading.errorf("%w", err)
	}
	return tree, nil
}

// header reads the settings, and returns the other lines. Of two settings with one key, the later
// holds for the whole table.
func (p *tableParser) header(s *section) (body []line, err error) {
	const incomplete = "a table must begin with n_states, neighborhood and symmetries"
	complete := func() bool { return p.states != 0 && p.hood != nil && p.symmetry.number != 0 }
	body = s.lines[:0]
	for _, l := range s.lines {
		var key, value string
		if before, after, ok := strings.Cut(l.text, ":"); ok {
			key, value = strings.ToLower(strings.TrimSpace(before)), strings.TrimSpace(after)
		}
		switch {
		case key == "n_states":
			p.states, err = l.integer(key, value, 2, 256)
		case key == "neighborhood", key == "neighbourhood":
			err = p.setNeighbourhood(l, value, len(body) > 0)
		case key == "symmetries":
			p.symmetry = line{l.number, value}
		case key != "" && !strings.ContainsAny(key, "0123456789, "):
			err = l.errorf("%.20q is not n_states, neighborhood or symmetries", key)
		case !complete():
			err = l.errorf(incomplete)
		default:
			body = append(body, l)
		}
		if err != nil {
			return nil, err
		}
	}
	if !complete() {
		return nil, s.heading.errorf(incomplete)
	}
	return body, p.checkSymmetry()
}

func (p *tableParser) setNeighbourhood(l line, name string, late bool) error {
	i := slices.IndexFunc(neighbourhoods, func(n neighbourhood) bool { return strings.EqualFold(n.name, name) })
	switch {
	case i < 0:
		return l.errorf("the neighborhood %.30q is not supported: write vonNeumann, Moore, hexagonal or oneDimensional",
			name)
	case late && p.hood != &neighbourhoods[i]:
		return l.errorf("the neighborhood cannot change after a variable or a transition")
	}
	p.hood = &neighbourhoods[i]
	return nil
}

func (p *tableParser) checkSymmetry() error {
	var names []string
	for _, s := range p.hood.symmetries {
		names = append(names, s.name)
		if strings.EqualFold(s.name, p.symmetry.text) {
			p.orders, p.anyOrder = s.orders(len(p.hood.places)), s == permute
			return nil
		}
	}
	return p.symmetry.errorf("the symmetries of %s are %s, not %.30q",
		p.hood.name, strings.Join(names, ", "), p.symmetry.text)
}

// setWords splits a variable or a set. Golly does not split them at a tab.
func setWords(text string) (words []string) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("= {,}", r) }) {
		word = strings.TrimSpace(word)
		if word != "" {
			words = append(words, word)
		}
	}
	return words
}

func (p *tableParser) variable(l line, words []string) error {
	if len(words) < 2 {
		return l.errorf("write a variable as in var a={0,1}")
	}
	v, err := p.union(l, words[1:])
	p.variables[words[0]] = v
	return err
}

func (p *tableParser) newValue(states []uint8) value { return value{states, p.table.Set(states)} }

// union returns what some variables and numbers stand for together.
func (p *tableParser) union(l line, words []string) (value, error) {
	if len(words) == 0 {
		return value{}, l.errorf("a set needs at least one state")
	}
	var states []uint8
	var has [256]bool
	for _, word := range words {
		v, err := p.valueOf(l, word)
		if err != nil || len(words) == 1 {
			return v, err
		}
		for _, state := range v.states {
			if !has[state] {
				states, has[state] = append(states, state), true
			}
		}
	}
	return p.newValue(states), nil
}

func (p *tableParser) valueOf(l line, word string) (value, error) {
	if v, named := p.variables[word]; named {
		return v, nil
	}
	if leadingDigits(word) == "" {
		return value{}, l.errorf("there is no variable %.20q", word)
	}
	state, err := l.integer("a state", word, 0, p.states-1)
	return p.singles[state], err
}

// entries returns those of a transition, and leaves out whatever follows them. Each is a state, a
// variable, or a set that is written in place.
func (p *tableParser) entries(text string) []string {
	count := len(p.hood.places) + 1
	entries := make([]string, 0, count)
	isSeparator := func(r rune) bool { return r == ',' || r == '=' || unicode.IsSpace(r) }
	for rest := text; len(entries) < count; {
		rest = strings.TrimLeftFunc(rest, isSeparator)
		if rest == "" {
			break
		}
		end := strings.IndexFunc(rest, isSeparator)
		if rest[0] == '{' {
			end = strings.IndexByte(rest, '}') + 1
		}
		if end <= 0 {
			end = len(rest)
		}
		entries, rest = append(entries, rest[:end]), rest[end:]
	}
	if p.states <= 10 && !strings.Contains(text, ",") { // single digits need no commas
		if digits := leadingDigits(strings.Join(entries, "")); len(digits) >= count {
			return strings.Split(digits[:count], "")
		}
	}
	return entries
}

func (p *tableParser) transition(l line) error {
	entries, inputs := p.entries(l.text), len(p.hood.places)
	if len(entries) <= inputs {
		return l.errorf("a transition for %s has %d entries, but this has %d", p.hood.name, inputs+1, len(entries))
	}
	t := transition{entries: entries, values: make([]value, len(entries))}
	cases := len(p.orders)
	for i, entry := range entries {
		var err error
		if entry[0] == '{' {
			t.values[i], err = p.union(l, setWords(entry))
		} else {
			t.values[i], err = p.valueOf(l, entry)
		}
		if err != nil {
			return err
		}
		isVariable := len(t.values[i].states) > 1 && entry[0] != '{'
		if isVariable && slices.Contains(entries[:i], entry) && !slices.Contains(t.bound, entry) {
			t.bound, cases = append(t.bound, entry), min(cases*len(t.values[i].states), maxTransitions+1)
		}
	}
	if output := entries[inputs]; len(t.values[inputs].states) != 1 && !slices.Contains(t.bound, output) {
		state, err := l.integer("a state", output, 0, p.states-1) // a variable may be named 1
		if err != nil {
			return l.errorf("the new state %.20q must be one state, or a variable that is among the inputs", output)
		}
		t.values[inputs] = p.singles[state]
	}
	p.transitions += cases
	if p.transitions > maxTransitions {
		return l.errorf("with its symmetries and bound variables, the table has more than %d transitions",
			maxTransitions)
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
		for i, entry := range t.entries {
			if entry == name {
				t.values[i] = p.singles[state]
			}
		}
		p.expand(t, bound[:len(bound)-1])
	}
}

func (p *tableParser) add(values []value) {
	var arranged [9]ruletree.SetID
	inputs := len(values) - 1
	for _, order := range p.orders {
		for i, from := range order {
			arranged[i] = values[from].set
		}
		p.table.Add(arranged[:inputs], values[inputs].states[0], p.anyOrder)
	}
}
