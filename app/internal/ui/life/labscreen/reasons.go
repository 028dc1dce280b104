package labscreen

import (
	"fmt"
	"strconv"
	"strings"

	"colony/app/internal/life/lab"
	"colony/app/internal/text/i18n"
	"colony/core/life"
)

func reasons(now *lab.Snapshot) string {
	if !now.Explaining {
		return ""
	}
	return strings.TrimSpace(inversion(now) + " " + transition(now))
}

var invertedNext = i18n.Mark(
	"Under B0 the background is born next, so the next picture is inverted: its empty cells are marked as living.")

// inversion warns that under B0 the picture is not what the rule speaks of.
func inversion(now *lab.Snapshot) string {
	even, odd := now.Rule.Inverted()
	switch {
	case even:
		return tr.T("Under B0 the background is alive, so the picture is inverted: empty cells are drawn as living.")
	case odd && now.Odd():
		return tr.T(
			"Under B0 the background is now alive, so this picture is inverted: empty cells are drawn as living.")
	case odd:
		return tr.T(invertedNext)
	}
	return ""
}

// transition says why the cell that was tapped changes as it does, or with none, what the rule is.
func transition(now *lab.Snapshot) string {
	rule, v := now.Rule, now.Transition
	birth, survival, counted := conditionsInWords(rule)
	if v == nil {
		return strings.Join(strings.Fields(counting(rule)+" "+birth+" "+survival+" "+tr.T("Tap a cell.")), " ")
	}

	cell := coordinates(now, v.Cell)
	facts := tr.N("%[2]s has %[1]d living neighbour.", "%[2]s has %[1]d living neighbours.", v.Neighbours, cell)
	fate, reason := tr.T("It survives."), survival
	switch living, stays := rule.Counted(v.State), rule.Counted(v.Next); {
	case v.Killed:
		return facts + " " + tr.T("It dies.") + " " + boundaryNote()
	case rule.Marked() && v.State == life.BoundaryState:
		return facts + " " + boundaryNote()
	case lab.ExplainedByState(rule):
		return stateChange(rule, cell, v) + " " + tr.T("The rule %s decides.", rule)
	case !rule.Marked() && (v.State > 1 || v.Next > 1 && (v.State == 0 || !counted)):
		return facts + " " + tr.T("It goes from state %d to state %d.", v.State, v.Next)
	case !living && !stays:
		fate, reason = tr.T("It stays empty."), birth
	case !living:
		fate, reason = tr.T("It is born."), birth
	case !stays:
		fate = tr.T("It dies.")
	}
	if _, inverted := rule.Inverted(); inverted {
		return tr.T("As drawn: %s", facts+" "+fate)
	}
	if !counted {
		reason = tr.T("The rule %s decides.", rule)
	}
	return facts + " " + fate + " " + reason
}

// counting says what the numbers on the cells are.
func counting(rule *life.Rule) string {
	text := tr.T("Each number counts living neighbours.")
	switch {
	case rule.Marked():
		text += " " + tr.T("Pale cells are only marks.")
	case lab.ExplainedByState(rule):
		text = tr.T("Each number is the cell's state.")
	case rule.States() > 2:
		text = tr.T("Each number counts the neighbours in state 1.")
	}
	if rule.Range() > 1 {
		text += " " + tr.T("Neighbours can be as far away as %d.", rule.Range())
	}
	return text
}

func boundaryNote() string {
	return tr.T("State %d never changes, and kills the cells that touch it.", life.BoundaryState)
}

// stateChange is for a rule file, whose states need not be alive or dead.
func stateChange(rule *life.Rule, cell string, v *lab.Transition) string {
	name := func(state uint8) string {
		if own := rule.StateName(state); own != "" {
			return fmt.Sprintf("%d (%s)", state, own)
		}
		return strconv.Itoa(int(state))
	}
	if v.State == v.Next {
		return tr.T("%s stays in state %s.", cell, name(v.State))
	}
	return tr.T("%s goes from state %s to state %s.", cell, name(v.State), name(v.Next))
}

// conditionsInWords is for the rules that only count, but not those with B0, whose cells are shown inverted.
func conditionsInWords(rule *life.Rule) (birth, survival string, counted bool) {
	var births, survivals []string
	if toBeBorn, toSurvive, ok := rule.Counts(); ok {
		births, survivals = intervals(toBeBorn), intervals(toSurvive)
	} else if c, ok := lab.ConditionsOf(rule); ok && !strings.HasPrefix(c.Birth, "0") {
		births, survivals = strings.Split(c.Birth, ""), strings.Split(c.Survival, "")
	} else {
		return "", "", false
	}
	birth, survival = tr.T("No cell is ever born."), tr.T("No cell ever survives.")
	if len(births) > 0 {
		birth = tr.T("A cell is born with %s.", either(births))
	}
	if len(survivals) > 0 {
		survival = tr.T("A cell survives with %s.", either(survivals))
	}
	return birth, survival, true
}

func intervals(counts [][2]int) (list []string) {
	for _, c := range counts {
		text := strconv.Itoa(c[0])
		if c[1] > c[0] {
			text += "–" + strconv.Itoa(c[1])
		}
		list = append(list, text)
	}
	return list
}

// either writes a list as "2, 3 or 4".
func either(list []string) string {
	if len(list) == 1 {
		return list[0]
	}
	return tr.T("%s or %s", strings.Join(list[:len(list)-1], ", "), list[len(list)-1])
}
