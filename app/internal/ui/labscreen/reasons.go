package labscreen

import (
	"strings"

	"colony/app/internal/lab"
	"colony/core/life"
)

func (s *screen) reasons() string {
	if !s.now.Explaining {
		return ""
	}
	return strings.TrimSpace(s.inversion() + " " + s.fate())
}

// inversion warns that under B0 the picture is not what the rule speaks of.
func (s *screen) inversion() string {
	even, odd := s.now.Rule.Inverted()
	switch {
	case even:
		return tr.T("Under B0 the background is alive, so the picture is inverted: empty cells are drawn as living.")
	case odd && s.now.Generation(s.now.Age).Bit(0) == 1:
		return tr.T("Under B0 the background is now alive, so this picture is inverted: empty cells are drawn as living.")
	case odd:
		return tr.T("Under B0 the background is born next, so the next picture is inverted: its empty cells are marked as living.")
	}
	return ""
}

// fate says why the cell that was tapped changes as it does, or with none, what the rule is.
func (s *screen) fate() string {
	conditions, counted := conditionsOf(s.now.Rule)
	birth := tr.T("A cell is born with %s.", either(conditions.Birth))
	survival := tr.T("A cell survives with %s.", either(conditions.Survival))
	if conditions.Birth == "" {
		birth = tr.T("No cell is ever born.")
	}
	if conditions.Survival == "" {
		survival = tr.T("No cell ever survives.")
	}
	v := s.now.Transition
	if v == nil {
		if !counted {
			birth, survival = "", ""
		}
		counting := tr.T("Each number counts living neighbours.")
		if s.now.Rule.States() > 2 {
			counting = tr.T("Each number counts the neighbours in state 1.")
		}
		return strings.Join(strings.Fields(counting+" "+birth+" "+survival+" "+tr.T("Tap a cell.")), " ")
	}

	facts := tr.N("%[2]s has %[1]d living neighbour.", "%[2]s has %[1]d living neighbours.", v.Neighbours, s.coordinates(v.Cell))
	fate, reason := tr.T("It survives."), survival
	switch {
	case v.State > 1, v.State == 1 && v.Next > 1 && !counted, v.State == 0 && v.Next > 1:
		return facts + " " + tr.T("It goes from state %d to state %d.", v.State, v.Next)
	case v.State == 0 && v.Next == 0:
		fate, reason = tr.T("It stays empty."), birth
	case v.State == 0:
		fate, reason = tr.T("It is born."), birth
	case v.Next != 1:
		fate = tr.T("It dies.")
	}
	if _, inverted := s.now.Rule.Inverted(); inverted {
		return tr.T("As drawn: %s", facts+" "+fate)
	}
	if !counted {
		reason = tr.T("The rule %s decides.", s.now.Rule)
	}
	return facts + " " + fate + " " + reason
}

// conditionsOf leaves out the rules with B0, whose cells are shown inverted.
func conditionsOf(rule *life.Rule) (lab.Conditions, bool) {
	conditions, counted := lab.ConditionsOf(rule)
	return conditions, counted && !strings.HasPrefix(conditions.Birth, "0")
}

// either writes digits as "2, 3 or 4".
func either(digits string) string {
	list := strings.Split(digits, "")
	if len(list) < 2 {
		return digits
	}
	return tr.T("%s or %s", strings.Join(list[:len(list)-1], ", "), list[len(list)-1])
}
