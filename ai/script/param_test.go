package script

import (
	"slices"
	"strings"
	"testing"

	"colony/ai/eval"
	"colony/core/split"
)

func TestAParameterTakesItsDefaultOrTheGivenValue(t *testing.T) {
	program := compile(t, `weights.tempo = param("a", 0.3, 0, 1) weights.height = param("b", 2, -5, 5)`)
	settings, params, err := Apply(program, plain(), map[string]float64{"b": -5})
	want := []Param{{"a", 0.3, 0.3, 0, 1}, {"b", -5, 2, -5, 5}}
	if err != nil || !slices.Equal(params, want) || settings.Weights[eval.Tempo] != 0.3 ||
		settings.Weights[eval.Height] != -5 {
		t.Errorf("got %v, %v", params, err)
	}
}

func TestAWrongParameterIsExplained(t *testing.T) {
	const edge = "\nweights.tempo = param('edge', 0.3, 0, 1)"
	for _, c := range []struct {
		text   string
		values map[string]float64
		want   string
	}{
		{edge, map[string]float64{"edge": 2}, "test.lua:2: edge must be from 0 to 1, not 2"},
		{edge, map[string]float64{"egde": 1}, `did you mean "edge"`},
		{"weights.tempo = 1", map[string]float64{"edge": 1}, "declares none"},
		{edge + edge, nil, "test.lua:3: the parameter edge is declared twice"},
		{"param('edge', 1)", nil, "param takes a name"},
		{"param('edge', 0/0, 0, 1)", nil, "param takes a name"},
		{"param('a,b', 1, 0, 1)", nil, "cannot name a parameter"},
		{"param('level', 1, 0, 1)", nil, "another name"},
		{"param('edge', 1, 1, 1)", nil, "below its most"},
		{"param('edge', 3, 0, 1)", nil, "not 3"},
		{"for i = 1, 99 do param('p' .. i, 0, 0, 1) end", nil, "at most 32"},
	} {
		_, _, err := Apply(compile(t, c.text), plain(), c.values)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q gave %v", c.text, err)
		}
	}
	err := tryWithSamples(t, "param('late', 0, 0, 1)")
	if err == nil || !strings.Contains(err.Error(), "not in a hook") {
		t.Errorf("got %v", err)
	}
}

func TestWhatLoadingPrintsIsNotRepeatedByEachThread(t *testing.T) {
	program := compile(t, "local print = print print('loaded') function bonus() print('asked') return 0 end")
	settings, _, err := Apply(program, plain(), nil)
	if err != nil {
		t.Fatal(err)
	}
	choice(t, settings, dealt(t, split.Standard(), 1))
	if got := program.Output(); len(got) < 2 || got[0] != "loaded" || got[1] != "asked" {
		t.Errorf("it prints %q", got)
	}
}
