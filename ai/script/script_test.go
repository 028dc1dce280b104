package script

import (
	"errors"
	"strings"
	"testing"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/ai/player"
	"colony/core/lua"
	"colony/core/split"
	"colony/scripts"
)

func compile(tb testing.TB, text string) *lua.Program {
	tb.Helper()
	program, err := lua.Compile(lua.Source{Name: "test.lua", Text: text})
	if err != nil {
		tb.Fatal(err)
	}
	return program
}

func builtIn(tb testing.TB, name string) string {
	tb.Helper()
	text, err := scripts.Files.ReadFile(name + ".lua")
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// plain returns a player that searches two moves deep with no faults, tricks or solver.
func plain() player.Settings {
	settings := player.DefaultSettings()
	settings.Level = player.Level{TimeMS: 60_000, Depth: 2}
	settings.Threads, settings.HashMB, settings.Seed = 1, 1, 1
	return settings
}

func apply(tb testing.TB, text string, settings player.Settings) player.Settings {
	tb.Helper()
	settings, _, err := Apply(compile(tb, text), settings, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return settings
}

// dealt returns a position whose field is finished.
func dealt(tb testing.TB, rules split.Rules, seed uint64) split.Position {
	tb.Helper()
	p, err := split.Start(rules)
	if err != nil {
		tb.Fatal(err)
	}
	tiles, err := player.RandomField(p, seed)
	for i := 0; i < len(tiles) && err == nil; i++ {
		p, err = p.Play(tiles[i])
	}
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// playOut plays to the end with the first seat scripted, and returns every position on the way.
func playOut(tb testing.TB, p split.Position, first, others player.Settings) ([]split.Position, error) {
	tb.Helper()
	var players []*player.Player
	for _, settings := range []player.Settings{first, others} {
		pl, err := player.New(settings)
		if err != nil {
			return nil, err
		}
		players = append(players, pl)
	}
	game := []split.Position{p}
	for !p.Over() {
		report, err := players[min(p.Turn(), 1)].Choose(tb.Context(), p, player.Limits{}, nil)
		if err == nil {
			p, err = p.Play(report.Move)
		}
		if err != nil {
			return nil, err
		}
		game = append(game, p)
	}
	return game, nil
}

func TestAScriptOfWeightsLeavesNoLuaInTheSearch(t *testing.T) {
	for _, text := range []string{
		"weights.mobility = 2 weights.tempo = weights.tempo + 1",
		"weights.mobility = 2 weights = { tempo = weights.tempo + 1 }",
		"local w = weights w.mobility, w.tempo = 2, w.tempo + 1",
	} {
		want := plain().Weights
		want[eval.Mobility] = 2
		want[eval.Tempo]++
		if got := apply(t, text, plain()); got.Script != nil || got.Weights != want {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}

func TestTheDefaultScriptIsTheNativeEvaluation(t *testing.T) {
	game, err := playOut(t, dealt(t, split.Classic(), 1), plain(), plain())
	if err != nil {
		t.Fatal(err)
	}
	for _, intuition := range []float64{0, 1} {
		settings := plain()
		settings.Level.Intuition = intuition
		hooks, err := apply(t, builtIn(t, "default"), settings).Script.NewHooks()
		if err != nil {
			t.Fatal(err)
		}
		settings.Weights[eval.Intuition] *= intuition
		for _, p := range game {
			features := new(evaluation.Evaluator).Features(&p, 1)
			got, err := hooks.Evaluate(&p, 1, &features, 99)
			if err != nil || got != settings.Weights.Score(&features) {
				t.Fatalf("%v: got %v, %v, want %v", &p, got, err, settings.Weights.Score(&features))
			}
		}
	}
}

func TestEachHookDecides(t *testing.T) {
	settings := apply(t, `
		function score_tile(position, move) return move.hexes[1].q - 100 * math.abs(move.hexes[1].r) end
		function score_placement(position, move) return move.to.q end
		function choose(position, moves)
			if position.phase ~= "splitting" then return nil end
			for _, move in ipairs(position:moves()) do
				if move.pieces == 1 and position:after(move):score(1) > 0 then return tostring(move) end
			end
		end`, plain())
	start, _ := split.Start(split.Classic())
	game, err := playOut(t, start, settings, settings)
	if err != nil {
		t.Fatal(err)
	}
	east := 0
	for _, h := range game[8].Field().Hexes() {
		east = max(east, h.Q)
	}
	if first := game[9].Stacks()[0]; east < 8 || first.At.Q != east {
		t.Errorf("the field reaches q=%d, and the first stack is at %v", east, first.At)
	}
	if end := game[len(game)-1]; end.Tall().Len() > 2 || end.Held(0) < 2 {
		t.Errorf("not every split was of one piece: %v", &end)
	}
}

func TestFailuresReachTheCallerWithTheirLine(t *testing.T) {
	for text, message := range map[string]string{
		"function bonus() return 0/0 end":                  "bonus must return a finite number, not NaN",
		"function bonus() return 1/0 end":                  "not +Inf",
		"function evaluate() return '1' end":               `not the string "1"`,
		"function evaluate() while true do end end":        "endless loop",
		"function evaluate(_, _, f) return f.teritory end": `did you mean "territory"?`,
		"function evaluate(_, _, f) f.hexes = 1 end":       "read-only",
		"function score_tile() end":                        "score_tile must return a finite number, not nil",
		"function score_tile(p) return p:estimate(1) end":  "until every tile is laid",
		"function score_placement() error('mine') end":     "mine",
		"function choose() return 1 end":                   "must return a move or nil, not 1",
		"function choose() return '@99,99' end":            "choose returned an illegal move @99,99",
		"function choose(p) return p:after('@99,99') end":  "illegal move @99,99",
		"function evalute() return 1 end":                  `did you mean "evaluate"?`,
		"weights = { mobilty = 1 }":                        `did you mean "mobility"?`,
		"weights.tempo = 'high'":                           "must be a number",
		"weights.tempo = 0/0":                              "must be from -1000 to 1000",
		"weights = 3":                                      "must be a table",
	} {
		program, base := compile(t, "\n"+text), plain()
		base.Threads = 3
		settings, _, playErr := Apply(program, base, nil)
		if playErr == nil {
			start, _ := split.Start(split.Classic())
			_, playErr = playOut(t, start, settings, plain())
		}
		for _, err := range []error{playErr, Try(t.Context(), program, split.Classic(), base)} {
			failure, ok := errors.AsType[*lua.Error](err)
			if !ok || failure.Line != 2 || !strings.Contains(failure.Message.String(), message) {
				t.Errorf("%s: got %v, want %q at line 2", text, err, message)
			}
		}
	}
}

func TestTryRefusesWhatCannotWork(t *testing.T) {
	for text, message := range map[string]string{
		"":                                       "sets none of",
		"local function evaluate() return 1 end": "evaluate is local",
		"function allow_tile() return false end": "cannot get going",
		"n = 0\nfunction allow_split() n = n + 1 return n % 7 == 0 end": "in two ways",
		"function score() return nil end":                               "whole number",
	} {
		err := Try(t.Context(), compile(t, text), split.Classic(), plain())
		if err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%s: got %v, want %q", text, err, message)
		}
	}
}
