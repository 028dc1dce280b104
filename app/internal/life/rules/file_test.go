package rules

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
)

// ruleOf is a rule file that is known by its number of states.
func ruleOf(states int) []byte {
	return fmt.Appendf(nil, "@TABLE\nn_states:%d\nneighborhood:Moore\nsymmetries:none\n", states)
}

func TestWhereRuleFilesAreFound(t *testing.T) {
	const inGollys, inUsers, besideIt = 11, 12, 13
	golly := t.TempDir()
	t.Setenv("COLONY_GOLLY", golly)
	if err := os.CopyFS(golly, fstest.MapFS{
		"Rules/Far.rule": {Data: ruleOf(inGollys)}, "Rules/Mine.rule": {Data: ruleOf(inGollys)},
		"Hidden.rule": {Data: ruleOf(inGollys)},
	}); err != nil {
		t.Fatal(err)
	}
	cfg := loadWith(t, "rules/Mine.rule", string(ruleOf(inUsers)))
	beside := fstest.MapFS{
		"Maze.rule": {Data: ruleOf(besideIt)}, "LifeHistory.rule": {Data: ruleOf(besideIt)},
		"3d life.RULE": {Data: ruleOf(besideIt)},
		"Broken.rule":  {Data: []byte("@TABLE\nn_states:1")},
	}
	for text, want := range map[string]int{
		"Far": inGollys, "mine:T9,9": inUsers, "Mine.rule": inUsers, "Maze": besideIt, "3d_life": besideIt,
		"LifeHistory": 7,
		filepath.Join(golly, "Hidden.rule") + ":P9,9": inGollys,
	} {
		if rule, err := Find(cfg, text, beside); err != nil || rule.States() != want {
			t.Errorf("%s: got %v, %v, want %d states", text, rule, err, want)
		}
	}
	for text, want := range map[string]string{
		"Broken": "Broken.rule: line 2: n_states", "../Hidden": "not supported",
		filepath.Join(golly, "Hidden.rule"): "rule \"",
		"tlife":                             "there is no tlife.rule", "HexLife": "there is no HexLife.rule",
	} {
		_, err := Named(cfg, text, beside)
		wantError(t, err, want)
	}
	if !slices.Contains(Names(cfg), "Mine") {
		t.Errorf("the list is %v", Names(cfg))
	}
}

func TestOlderRuleFilesAreFound(t *testing.T) {
	table := func(states int) []byte { return bytes.TrimPrefix(ruleOf(states), []byte("@TABLE\n")) }
	tree := []byte("num_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n")
	cfg := loadWith(t, "rules/Mine.table", string(table(5)))
	beside := fstest.MapFS{
		"A.rule": {Data: ruleOf(3)}, "A.table": {Data: table(4)}, "Old.TABLE": {Data: table(4)},
		"Old.tree": {Data: tree},
		"C.tree":   {Data: tree}, "Broken.table": {Data: []byte("# old\nn_states:1")},
	}
	for text, want := range map[string]int{"A": 3, "Old": 4, "c:T9,9": 2, "Mine": 5, "Mine.table": 5} {
		if rule, err := Find(cfg, text, beside); err != nil || rule.States() != want {
			t.Errorf("%s: got %v, %v, want %d states", text, rule, err, want)
		}
	}
	_, err := Named(cfg, "Broken", beside)
	wantError(t, err, "Broken.table: line 2: n_states")
	if !slices.Contains(Names(cfg), "Mine") {
		t.Errorf("the list is %v", Names(cfg))
	}
	other, err := ParseFile("Mine.tree", tree)
	if err != nil {
		t.Fatal(err)
	}
	wantError(t, Keep(cfg, other), "Mine.table holds another rule")
}
