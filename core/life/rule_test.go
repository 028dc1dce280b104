package life

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestRuleSpellings(t *testing.T) {
	for want, spellings := range map[string][]string{
		"B3/S23": {
			"b3s23", "S23/B3", "23/3", "Life", " B3 / S32 ", "B3_S23", "B3/23", "23/3/2", "B3/S23:T0",
			"B3aceijknqry/S23",
			"MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA",
		},
		"B2/S":                        {"B2", "/2", "b2s"},
		"B/S":                         {"/", "B"},
		"B2/S12H":                     {"b2s12h", "12/2H"},
		"B1/S04V":                     {"04/1v"},
		"B013568/S01":                 {"b013568s01"},
		"345/2/4":                     {"B2/S345/C4", "b2/s345/4", "g4b2s345", "StarWars"},
		"12/2/3H":                     {"12/2H/3", "B2/S12/C3H"},
		"B2-a/S12":                    {"B2cekin/S12", "b2-as12"},
		"B3/S2-i34q":                  {"2-i34q/3"},
		"B4aceikny/S":                 {"B4-qjrtwz/S"},
		"B3/S23:T10,10":               {"Life:t10"},
		"B3/S23:P8,0":                 {"23/3:p8,0"},
		"B3/S23:T30+5,20":             {"B3/S23:T30+35,20"},
		"B3/S23:K30,20*":              {},
		"B3/S23:S30":                  {},
		"B2o/S2m34H":                  {"b2-mps2-op3omp4h"},
		"LifeHistory:T8,8":            {"b3s23history:t8"},
		"B2o/S2m34HSuper":             {},
		"B36/S23History":              {"HighLifeHistory"},
		"R5,C0,M1,S34..58,B34..45,NM": {"5,34,45,34,58", "r5, c2, m1, s34..58, b34..45, nm"},
		"R2,C3,S,B2,5-7,NN:T9,9":      {"R2,C3,S,B2,5..7,NN:T9"},
		"R1,C2,S2-3,B3":               {"R1,C0,S2-3,B3,NM"},
		"W22":                         {"w22"},
	} {
		for _, text := range append(spellings, want) {
			if got := mustParse(t, text).String(); got != want {
				t.Errorf("%q is read as %s, want %s", text, got, want)
			}
		}
	}
}

func TestRulesThatAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "empty",
		"WireWorld":                 `"WireWorld": not supported`,
		"Banks-I":                   "not supported",
		"R5,C0,M1":                  "write Larger than Life as",
		"R501,C2,S2,B3":             "from 1 to 500",
		"R2,C257,S2,B3":             "at most 256",
		"R2,C2,S2,B0-3":             "B0 is not supported",
		"R2,C2,S2,B26":              "end at 25",
		"R2,C2,S2,B3,NX":            "NX is not supported",
		"R2,C2,S2,B3:K9*,9":         "a plane, or a torus",
		"R5,C2,S2,B3:T9,20":         "at least 10",
		"345/2/4History":            "two states",
		"B03/S23Super":              "B0 is not supported",
		"B2o/S1V":                   "not supported with V",
		"B9/S23":                    "8 neighbours",
		"B7/S12H":                   "6 neighbours",
		"B5/S1V":                    "4 neighbours",
		"B2a/S1H":                   "not a letter that can follow 2",
		"B1a/S":                     "not a letter that can follow 1",
		"B3-/S":                     "letters must follow",
		"B3/S23/B2":                 "two B parts",
		"23":                        "as in B3/S23",
		"1/2/3/4":                   "too many parts",
		"23/3/257":                  "from 2 to 256",
		"23/03/4":                   "B0 is not supported",
		"B3/S23:Q5":                 "not supported",
		"B3/S23:K5,5":               "Klein bottle",
		"B3/S23:S5,6":               "square",
		"B3/S23:T5+1,0":             "side of 0",
		"B3/S23:T3000000000":        "at most",
		"MAPFIelEci1ozbXeyLbbXwULA": "hexagonal form",
		"W23":                       "even",
	} {
		if _, err := ParseRule(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", text, err, want)
		}
	}
}

func TestNotationRoundTrips(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for name, family := range ruleFamilies {
		for range 20 {
			rule := family(random)
			if name == "table" {
				break
			}
			if back := mustParse(t, rule.String()); back.alive != rule.alive || back.states != rule.states ||
				back.hood != rule.hood {
				t.Errorf("%v is read back as %v", rule, back)
			}
		}
	}
}

func FuzzParseRule(f *testing.F) {
	for _, seed := range []string{"B3/S23", "B2-a/S12:K4*+1,3", "345/2/4H", "g4b2s345", "MAPDIfj0Q/3", "W22"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if rule, err := ParseRule(text); err == nil {
			if back := mustParse(t, rule.String()); back.alive != rule.alive || back.String() != rule.String() {
				t.Errorf("%q is written as %v and read back as %v", text, rule, back)
			}
		}
	})
}

func count(cells []uint8, state uint8) (n int) {
	for _, cell := range cells {
		if cell == state {
			n++
		}
	}
	return n
}

func wireworld(state uint8, neighbours []uint8) (uint8, error) {
	if heads := count(neighbours, 1); state == 3 && (heads == 1 || heads == 2) {
		return 1, nil
	}
	return [...]uint8{0, 2, 3, 3}[state], nil
}

func TestFunctionsThatHaveANotationAreRecognised(t *testing.T) {
	for _, text := range []string{"B36/S23", "B2/S12H", "B1/S1V", "/2/3", "345/2/4", "12/2/5H", "B03/S23", "B2-a/S12"} {
		for _, unordered := range []bool{false, true} {
			want := mustParse(t, text)
			if unordered && strings.Contains(text, "-") {
				continue
			}
			got, err := NewRule(RuleSpec{
				Name: "mine", Neighbourhood: want.hood, States: want.states, Unordered: unordered,
				Next: func(state uint8, neighbours []uint8) (uint8, error) { return want.next(state, neighbours), nil },
			})
			must(t, err)
			if got.String() != text || got.tree != nil {
				t.Errorf("%s, unordered %v: got %v", text, unordered, got)
			}
		}
	}
}

func TestWireworldCarriesASignal(t *testing.T) {
	for _, unordered := range []bool{false, true} {
		rule, err := NewRule(RuleSpec{Name: "Wire world", States: 4, Unordered: unordered, Next: wireworld})
		must(t, err)
		if rule.String() != "Wire_world" {
			t.Errorf("the rule is called %q", rule)
		}
		wire := func(head int64) colony {
			c := colony{}
			for x := range int64(200) {
				c[Point{x, 0}] = 3
			}
			c[Point{head, 0}], c[Point{head - 1, 0}] = 1, 2
			return c
		}
		for _, engine := range engines {
			u := wire(1).universe(t, rule, Options{Engine: engine})
			must(t, u.Step(t.Context(), 150))
			if !maps.Equal(cellsOf(u), wire(151)) {
				t.Errorf("%v: the signal is not where it should be", engine)
			}
		}
	}
}

func TestNeighboursComeInTheOrderOfTheirOffsets(t *testing.T) {
	for _, hood := range []Neighbourhood{Moore, Hexagonal, VonNeumann} {
		for i, offset := range hood.Offsets() {
			for states := 2; states <= 3; states++ {
				rule, err := NewRule(RuleSpec{Neighbourhood: hood, States: states,
					Next: func(_ uint8, neighbours []uint8) (uint8, error) {
						return neighbours[i], nil
					}})
				must(t, err)
				u := colony{offset: uint8(states - 1)}.universe(t, rule, Options{})
				must(t, u.Step(t.Context(), 1))
				if !slices.Equal(u.sortedCells(), []Point{{}}) {
					t.Errorf("neighbourhood %d, neighbour %d: the cell went to %v", hood, i, u.sortedCells())
				}
			}
		}
	}
}

func TestFunctionsThatAreRefused(t *testing.T) {
	constant := func(state uint8, err error) func(uint8, []uint8) (uint8, error) {
		return func(uint8, []uint8) (uint8, error) { return state, err }
	}
	for want, spec := range map[string]RuleSpec{
		"can have 5":      {States: 6, Next: wireworld},
		"can have 8":      {States: 9, Neighbourhood: Hexagonal, Next: wireworld},
		"can have 18":     {States: 19, Neighbourhood: VonNeumann, Next: wireworld},
		"can have 13":     {States: 14, Unordered: true, Next: wireworld},
		"21 states":       {States: 21, Neighbourhood: Hexagonal, Unordered: true, Next: wireworld},
		"can have 32":     {States: 300, Neighbourhood: VonNeumann, Unordered: true, Next: wireworld},
		"at least 2":      {States: 1, Next: wireworld},
		"into state 3":    {States: 3, Next: constant(3, nil)},
		"must stay empty": {States: 3, Next: constant(1, nil)},
		"broken":          {States: 2, Next: constant(0, errors.New("broken"))},
	} {
		if _, err := NewRule(spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestCallahansLetters(t *testing.T) {
	for name, around := range map[string][]uint8{
		"2o": {1, 1, 0, 0, 0, 0}, "2m": {0, 1, 0, 1, 0, 0}, "2p": {0, 0, 1, 0, 0, 1},
		"3o": {1, 1, 0, 0, 0, 1}, "3m": {1, 0, 1, 1, 0, 0}, "3p": {0, 1, 0, 1, 0, 1},
		"4o": {0, 1, 1, 1, 1, 0}, "4m": {1, 1, 1, 0, 1, 0}, "4p": {1, 1, 0, 1, 1, 0},
	} {
		for _, letter := range "omp" {
			rule := mustParse(t, "B"+name[:1]+string(letter)+"/SH")
			if born := rule.next(0, around) == 1; born != (name[1:] == string(letter)) {
				t.Errorf("%v with the neighbours %v: born is %v", rule, around, born)
			}
		}
	}
}
