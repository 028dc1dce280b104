package workshop

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"colony/app/internal/game/experiment"
	"colony/app/internal/user/config"
)

// nameOf returns what an opponent is called.
func (t *trials) nameOf(o experiment.Opponent) string {
	switch {
	case o.BuiltIn():
		return tr.T("Built-in player")
	case o.Name != "":
		return o.Name
	}
	return tr.T("Version %d", experiment.NumberOf(t.records, o.Version))
}

// headline says what a record shows. Only a whole trial gets a verdict: one that is stopped when it looks
// good would be called stronger far more often than the confidence allows.
func (t *trials) headline(r experiment.Record) string {
	s := r.Summary
	switch percent := 100 * s.Score(); {
	case s.Played() == 0 && t.playing(r):
		return tr.T("Playing…")
	case s.Played() == 0:
		return tr.T("Not tried")
	case s.Played() < s.Planned && t.playing(r):
		return tr.T("So far: %.0f%%", percent)
	case s.Played() < s.Planned:
		return tr.T("Stopped early: %.0f%%", percent)
	case s.Verdict() > 0:
		return tr.T("Stronger: %.0f%%", percent)
	case s.Verdict() < 0:
		return tr.T("Weaker: %.0f%%", percent)
	default:
		return tr.T("Too close to call: %.0f%%", percent)
	}
}

func (t *trials) title(r experiment.Record) string {
	return fmt.Sprintf("%d. %s", r.Number, t.headline(r))
}

// progress says against whom a record's games were played, and how many.
func (t *trials) progress(r experiment.Record) string {
	return tr.T("Opponent: %s. Games: %d of %d.", t.nameOf(r.Opponent), r.Summary.Played(), r.Summary.Planned)
}

// detail says what was played, if anything.
func (t *trials) detail(r experiment.Record) string {
	s := r.Summary
	if s.Played() == 0 {
		return ""
	}
	played := tr.T("The players laid %d tiles each, and looked at %d positions a move.", s.Tiles, s.Nodes)
	if s.Dealt {
		played = tr.T("Random fields of %d tiles each, from both seats, at %d positions a move.", s.Tiles, s.Nodes)
	}
	tally := tr.T("Won %d, drawn %d, lost %d. The true score is between %.0f%% and %.0f%%, with 95%% confidence.",
		s.Wins, s.Draws, s.Losses, 100*s.Low, 100*s.High)
	return t.progress(r) + " " + tally + " " + played
}

// changes returns what tells the record at an index from the one before: the values, and lines of code.
func (t *trials) changes(index int) (values string, code []string) {
	version := t.records[index].Script
	if index == 0 {
		return listValues(version.Values), nil
	}
	c := version.ChangesSince(t.records[index-1].Script)
	for _, line := range c.Added {
		code = append(code, "+ "+line)
	}
	for _, line := range c.Removed {
		code = append(code, "− "+line)
	}
	return listValues(c.Values), code
}

// change says that in one line.
func (t *trials) change(index int) string {
	switch values, code := t.changes(index); {
	case values != "":
		return strings.Join(slices.Insert(code, 0, values), "; ")
	case len(code) > 0:
		return strings.Join(code, "; ")
	case index == 0:
		return tr.T("The first version")
	case t.records[index].Script.Equal(t.records[index-1].Script):
		return tr.T("No change")
	default: // lines were moved, or comments changed
		return tr.T("Small changes")
	}
}

func listValues(values config.Params) string {
	var texts []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		texts = append(texts, fmt.Sprintf("%s=%s", name, numeral(values[name])))
	}
	return strings.Join(texts, ", ")
}
