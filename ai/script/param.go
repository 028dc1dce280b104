package script

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	glua "github.com/yuin/gopher-lua"

	"colony/core/spell"
)

// Param is a number that a script declares, for sliders, settings and the tuner to change.
type Param struct {
	Name                        string
	Value, Default, Least, Most float64
}

const (
	mostParams  = 32
	longestName = 32
	largest     = 1e9
)

var paramName = regexp.MustCompile(`^\pL[\pL\pN_]*$`) // with a counted repeat it would take a millisecond to compile

// reservedNames mean something else in the description of a match's player.
var reservedNames = []string{"level", "threads", "personality", "script", "config"}

// param is the script's function of that name.
func (t *thread) param(vm *glua.LState) int {
	name, _ := vm.Get(1).(glua.LString)
	p := Param{Name: string(name)}
	complete := true
	for i, field := range []*float64{&p.Default, &p.Least, &p.Most} {
		n, ok := vm.Get(i + 2).(glua.LNumber)
		*field, complete = float64(n), complete && ok && math.Abs(float64(n)) <= largest
	}
	switch {
	case t.loaded:
		t.state.Raise("call param at the top of the script, not in a hook")
	case name == "" || !complete:
		t.state.Raise("param takes a name, a default, the least and the most: %s", `param("edge", 0.3, 0, 1)`)
	case !paramName.MatchString(p.Name) || utf8.RuneCountInString(p.Name) > longestName:
		t.state.Raise("%.40q cannot name a parameter: use a letter, then up to 31 letters, digits and _", p.Name)
	case slices.Contains(reservedNames, p.Name):
		t.state.Raise("%q is a setting of every player: give the parameter another name", p.Name)
	case t.declares(p.Name):
		t.state.Raise("the parameter %s is declared twice", p.Name)
	case len(t.params) == mostParams:
		t.state.Raise("a script has at most %d parameters", mostParams)
	case p.Least >= p.Most:
		t.state.Raise("the least of %s must be below its most", p.Name)
	case !p.allows(p.Default):
		t.state.Raise("%s must be from %v to %v, not %v", p.Name, p.Least, p.Most, p.Default)
	}
	p.Value = p.Default
	for name, value := range t.values {
		if p.isNamed(name) {
			p.Value = value
		}
	}
	if !p.allows(p.Value) {
		t.state.Raise("%s must be from %v to %v, not %v", p.Name, p.Least, p.Most, p.Value)
	}
	t.params = append(t.params, p)
	vm.Push(glua.LNumber(p.Value))
	return 1
}

// isNamed ignores case, as the options of an engine do.
func (p Param) isNamed(name string) bool { return strings.EqualFold(name, p.Name) }

func (p Param) allows(value float64) bool { return value >= p.Least && value <= p.Most }

func (t *thread) declares(name string) bool {
	return slices.ContainsFunc(t.params, func(p Param) bool { return p.isNamed(name) })
}

// checkValues refuses a value that no parameter has taken.
func (t *thread) checkValues() error {
	var names []string
	for _, p := range t.params {
		names = append(names, p.Name)
	}
	file := t.program.Source().Name
	for _, name := range slices.Sorted(maps.Keys(t.values)) {
		switch {
		case len(names) == 0:
			return fmt.Errorf("%s has no parameter %.40q: it declares none", file, name)
		case !t.declares(name):
			return fmt.Errorf("%s has no parameter %.40q: %s", file, name, spell.Hint(name, names).Error())
		}
	}
	return nil
}
