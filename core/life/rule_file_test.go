package life

import (
	"fmt"
	"image/color"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
)

const wiresFile = `@RULE Wires
Anything may stand here.
@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
var a={0,1,2,3} # any
var q={0,2,3}
1,{a},{a},{a},{a},{a},{a},{a},{a},2
2,{a},{a},{a},{a},{a},{a},{a},{a},3
3,1,{a},{q},{q},{q},{q},{q},{q},1
@NAMES
1 electron head
@COLORS
255 0 0  0 0 255 red to blue
0 9 9 9
`

func mustParseFile(tb testing.TB, text string) *Rule {
	tb.Helper()
	rule, err := ParseRuleFile("Mine", text)
	must(tb, err)
	return rule
}

func TestARuleFileAsPeopleSaveIt(t *testing.T) {
	for _, text := range []string{
		wiresFile, "\ufeff" + strings.ReplaceAll(wiresFile, "\n", "\r\n"), strings.ReplaceAll(wiresFile, "\n", " \r\t"),
		strings.NewReplacer(",", ", ", ":", " : ", "=", " = ").Replace(wiresFile), "```\n" + wiresFile + "```",
		strings.NewReplacer("},2\n", "}=2\n", "},1\n", "} = 1\n").Replace(wiresFile),
	} {
		rule := mustParseFile(t, text)
		u := colony{{0, 0}: 2, {1, 0}: 1, {2, 0}: 3, {3, 0}: 3, {2, 1}: 3}.universe(t, rule, Options{})
		must(t, u.Step(t.Context(), 2))
		if want := (colony{{0, 0}: 3, {1, 0}: 3, {2, 0}: 2, {3, 0}: 1, {2, 1}: 2}); !maps.Equal(cellsOf(u), want) {
			t.Errorf("got %v, want %v", cellsOf(u), want)
		}
		middle, _ := rule.Colour(2)
		if rule.String() != "Mine" || rule.File() != text || rule.StateName(1) != "electron head" ||
			middle != (color.RGBA{128, 0, 127, 255}) {
			t.Errorf("%v calls state 1 %q and colours state 2 %v", rule, rule.StateName(1), middle)
		}
	}
}

func TestAnOlderFileBecomesARuleFile(t *testing.T) {
	rule := mustParseFile(t, "\ufeffn_states:2\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,1")
	for _, rule := range []*Rule{rule, mustParseFile(t, rule.File())} {
		u := draw("o").universe(t, rule, Options{})
		must(t, u.Step(t.Context(), 1))
		if u.Population().Int64() != 5 || !strings.HasPrefix(rule.File(), "@RULE Mine\n@TABLE\nn_states") {
			t.Errorf("%v cells under %q", u.Population(), rule.File())
		}
	}
}

func TestATreeOfTwoStatesIsAnOrdinaryRule(t *testing.T) {
	// The next state is that of the cell to the north.
	rule := mustParseFile(t, "@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n"+
		"1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7")
	u := draw("o").universe(t, rule, Options{})
	must(t, u.Step(t.Context(), 1000))
	if !maps.Equal(cellsOf(u), colony{{0, 1000}: 1}) || rule.tree != nil {
		t.Errorf("got %v", cellsOf(u))
	}
}

// wideTable begins a table of 256 states, and defines a as any of them.
func wideTable(symmetry string) string {
	states := make([]string, MaxStates)
	for state := range states {
		states[state] = fmt.Sprint(state)
	}
	return "@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:" + symmetry + "\nvar a={" +
		strings.Join(states, ",") + "}\n"
}

func TestBrokenRuleFiles(t *testing.T) {
	const table = "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n"
	const tree = "@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n"
	wide := wideTable("none")
	for text, want := range map[string]string{
		"@RULE A\n@COLORS":                           "no @TABLE",
		"@TABLE\nn_states:257":                       "line 2: n_states must be from 2 to 256",
		"@TABLE\nneighborhood:Margolus":              `line 2: the neighborhood "Margolus" is not supported`,
		"@TABLE\nn_states:2\n000001":                 "line 3: a table must begin",
		strings.Replace(table, "none", "rotate8", 1): "line 4: the symmetries of vonNeumann are",

		table + "0,1,0,0,1": "line 5: a transition for vonNeumann has 6 entries, but this has 5",

		table + "0,1,0,0,0,3":                          "line 5: a state must be from 0 to 2",
		table + "0,b,0,0,0,1":                          `line 5: there is no variable "b"`,
		table + "var a={1,2}\n0,1,0,0,0,a":             "line 6: the new state",
		table + "var a={}":                             "line 5: write a variable",
		table + "0,{},0,0,0,1":                         "line 5: a set needs",
		table + "010001\nneighborhood:Moore":           "line 6: the neighborhood cannot change",
		table + "symmetry:none":                        `line 5: "symmetry" is not n_states`,
		"# a .table file\nn_states:1":                  "line 2: n_states must be",
		"hello":                                        "no @TABLE",
		table + "000001":                               "must stay empty",
		tree + "1 0 1\n2 0 1":                          `line 6: "1" is not an earlier node of depth 1`,
		tree + "1 0 2":                                 "line 5: a state must be",
		tree + "1 0":                                   "line 5: a node is its depth and 2 branches",
		tree + "1 0 1":                                 "line 5: num_nodes is 2, but there are 1",
		tree + "1 0 1\n2 0 0":                          "line 6: the last node is the root",
		wide + "var b=a\nvar c=a\n0,a,b,c,a,b,c,0,0,1": "line 8: with its symmetries and bound variables",
		strings.Repeat("\n", MaxRuleFile+1):            "at most 16 MiB",
	} {
		if _, err := ParseRuleFile("Broken", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.120q: got %v, want %q", text, err, want)
		}
	}
}

// randomTable writes a table whose transitions overlap, and have bound variables.
func randomTable(random *rand.Rand, hood string, neighbours int, symmetry string) string {
	text := fmt.Appendf(nil, "@RULE Mine\n@TABLE\nn_states:4\nneighborhood:%s\nsymmetries:%s\n", hood, symmetry)
	text = append(text, "var y={3,1}\nvar x={2,1,3}\n"...)
	for i := range neighbours {
		text = fmt.Appendf(text, "var any%d={0,1,2,3}\nvar low%[1]d={0,1}\n", i)
	}
	for range 8 {
		entries := []string{fmt.Sprint(random.IntN(4)), "x"}
		for i := 1; i < neighbours; i++ {
			wild := fmt.Sprint("any", i)
			entries = append(entries, []string{"0", "y", "x", fmt.Sprint("low", i), wild, wild, wild}[random.IntN(7)])
		}
		random.Shuffle(neighbours, func(i, j int) { entries[1+i], entries[1+j] = entries[1+j], entries[1+i] })
		text = fmt.Appendf(text, "%s,%c\n", strings.Join(entries, ","), "012x"[random.IntN(4)])
	}
	return string(text)
}

func TestAnIntricateTableIsRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	var text strings.Builder
	text.WriteString(wideTable("rotate8"))
	for range 200 {
		fmt.Fprintf(&text, "1,%d,{a},{a},%d,{a},{a},{a},{a},%d\n", random.IntN(256), random.IntN(256), random.IntN(256))
	}
	if _, err := ParseRuleFile("Huge", text.String()); err == nil ||
		!strings.Contains(err.Error(), "line 1: the table is too intricate") {
		t.Errorf("got %v", err)
	}
}

func FuzzParseRuleFile(f *testing.F) {
	f.Add(wiresFile)
	f.Add(randomTable(rand.New(rand.NewPCG(1, 1)), "hexagonal", 6, "rotate3"))
	f.Add("@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3")
	f.Fuzz(func(t *testing.T, text string) {
		rule, err := ParseRuleFile("Fuzz", text)
		if err != nil {
			return
		}
		want, _ := glider.step(rule, 0)
		u := glider.universe(t, rule, Options{})
		must(t, u.Step(t.Context(), 1))
		if !maps.Equal(cellsOf(u), want) {
			t.Errorf("got %v, want %v", cellsOf(u), want)
		}
	})
}
