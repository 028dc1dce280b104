package pattern_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"colony/core/life"
	"colony/core/pattern"
)

// atOrigin returns the cells as listed does, with the top left of their rectangle at 0,0.
func atOrigin(t *testing.T, u *life.Universe) string {
	t.Helper()
	e := u.Extent()
	must(t, u.Move(new(big.Int).Neg(e.Left), new(big.Int).Neg(e.Top)))
	return listed(u)
}

// typedGliders are the one glider as people and their programs write it.
var typedGliders = []string{
	".#.\n..#\n###", " #\n  #\n###", " *\n  *\n***", " o\n  o\nooo", " 0\n  0\n000", " 1\n  1\n111", " .\n  .\n...",
	".$.\n..$\n$$$",
	"  *\n    *\n* * *", "  ██\n    ██\n██████", "□■□\n□□■\n■■■", "◻️◼️◻️\n◻️◻️◼️\n◼️◼️◼️", "bob\nbbo\nooo",
	",X,\n,,X\nXXX",
	"010\n001\n111", "01\n001\n111", "0 1 0\n0 0 1\n1 1 1", "0;1;0;\n0;0;1;\n1;1;1;", "0\t1\t0\n0\t0\t1\n1\t1\t1",
	"-1 1 -1\n-1 -1 1\n1 1 1",
	"\tX\t\n\t\tX\nX\tX\tX", ",x\n,,x\nx,x,x", " ,X, \n , ,X\nX,X,X", ".,#,.,\n.,.,#,\n#,#,#,",
	"\"\",\"1\",\"\"\n\"\",\"\",\"1\"\n\"1\",\"1\",\"1\"",
	"FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,TRUE,TRUE", "F T F\nF F T\nT T T", "0 255 0\n0 0 255\n255 255 255",
	"0.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00\n1.0e+00 1.0e+00 1.0e+00",
	"[[0,1,0],[0,0,1],[1,1,1]]", "[[0 1 0]\n [0 0 1]\n [1 1 1]]",
	"array([[0., 1., 0.],\n       [0., 0., 1.],\n       [1., 1., 1.]], dtype=float32)",
	"[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]", "[[False, True, False], [False, False, True], [True, True, True]]",
	"((0,1,0),(0,0,1),(1,1,1))",
	"int glider[3][3] = {\n  {0, 1, 0}, // top\n  {0, 0, 1},\n  {1, 1, 1},\n};", "g = [0 1 0; 0 0 1; 1 1 1];",
	"{\n0,1,0,\n0,0,1,\n1,1,1\n}",
	"[['.', '#', '.'], ['.', '.', '#'], ['#', '#', '#']]", "[\".#.\", \"..#\", \"###\"]",
	"glider = [\n  ' X ',\n  '  X',\n  'XXX',\n]", "\".O.\",\n\"..O\",\n\"OOO\"",
	`{"name": "g", "size": [3, 3], "tags": ["ship"], "grid": [[0,1,0],[0,0,1],[1,1,1]]}`,
	`{"width": 3, "cells": [0,1,0,0,0,1,1,1,1]}`,
	`{"pattern": {"rows": ["010", "001", "111"]}}`, `{"rle": "bo$2bo$3o!"}`, `{"board": ".#.\n..#\n###"}`,
	"+---+\n| * |\n|  *|\n|***|\n+---+", "| | X | |\n|---|---|---|\n| | | X |\n| X | X | X |",
	"[ ][X][ ]\n[ ][ ][X]\n[X][X][X]",
	",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1", "   0  1  2\n0  0  1  0\n1  0  0  1\n2  1  1  1", "A,B,C\n0,1,0\n0,0,1\n1,1,1",
	"  012\n0 .#.\n1 ..#\n2 ###",
	"     [,1] [,2] [,3]\n[1,]    0    1    0\n[2,]    0    0    1\n[3,]    1    1    1",
	"3 3\n010\n001\n111", "3\n3\n0 1 0\n0 0 1\n1 1 1", "3,3\n0,1,0\n0,0,1\n1,1,1", "3x3\n-X-\n--X\nXXX",
	"20 20\n-1-\n--1\n111", "Glider\n7\n8\n\n  X\n   X\n XXX",
	"10 3\n0100000000\n0010000000\n1110000000", "10\n3\n0100000000\n0010000000\n1110000000",
	"10 10\n0100000000\n0010000000\n1110000000",
	"0 0 0 0\n0 1 0 0\n0 0 1 0\n1 1 1 0\n10", "100\n #\n  #\n###", "30|1000|1000\n010\n001\n111", "width: 3\n010001111",
	"# in B3/S23 or 23/3\n.#.\n..#\n###",
	"x = 3, y = 3\n.o.\n..o\nooo", "Rows: 3\nColumns: 3\n\nGeneration 0:\n.x.\n..x\nxxx\nPopulation: 5",
	"Glider (c/4, 1969)\n==================\n *\n  *\n***", "##########\n# Glider #\n##########\n.#.\n..#\n###",
	"#\n# Glider\n#\n.#.\n..#\n###",
	"!Name: Glider\n.#.\n..#\n###", "// Glider\n_X_\n__X\nXXX", "0 1 0\n\n0 0 1\n\n1 1 1", "-----\n *\n  *\n***\n-----",
	",x,\n,,X\nX,x,X", "-x-\n--X\nXxX", ",X,\n\n,,X\nX,X,X", "R\n.#.\n..#\n###", ".#./..#/###", "010;001;111",
	"3 3\n0 1 0 0 0 1 1 1 1", "!Name: a\n.O. ! first\n..O\nOOO", "0 1 0 # top\n0 0 1\n1 1 1",
	"0,0;1,0;0,0\n0,0;0,0;1,0\n1,0;1,0;1,0", "alive: O\nXOX\nXXO\nOOO", "# X = dead, O = alive\nXOX\nXXO\nOOO",
	".#.\n. #\n###",
	"Glider\nbo$2bo$3o!",

	"0,0\n1,0\n2,0\n2,1\n1,2", "1 2\n2 1\n0 0\n1 0\n2 0", "11 12\n12 11\n10 10\n11 10\n12 10", "1,2 2,1 0,0 1,0 2,0",
	"20\n20\n39\n5\n1 2\n2 1\n0 0\n1 0\n2 0",
	"23 23\n5\n1 2\n2 1\n0 0\n1 0\n2 0", "9 9 5\n1 2\n2 1\n0 0\n1 0\n2 0", "10 x 10\n1 2\n2 1\n0 0\n1 0\n2 0",
	"Size: 9, 9\n---\n1 2\n2 1\n0 0\n1 0\n2 0",
	"row,col\n0,1\n1,2\n2,0\n2,1\n2,2", "id;y;x;note\n1;2;1;\"a; b\"\n2;1;2;\n3;0;0;\n4;0;1;\n5;0;2;",
	",x,y\n0,1,2\n1,2,1\n2,0,0\n3,1,0\n4,2,0",
	"x,y,alive\n1,2,true\n2,1,1\n0,0,yes\n1,0,1\n2,0,1\n7,7,false\n8,8,0",
	"1,2,alive\n2,1,alive\n0,0,alive\n1,0,alive\n2,0,alive\n7,7,dead",
	"11,12,1\n12,11,1\n10,10,1\n11,10,1\n12,10,1\n17,17,0",
	`[{"x":1,"y":2},{"y":1,"x":2},{"x":0,"y":0},{"x":1,"y":0},{"x":2,"y":0}]`,
	"x=1, y=2\nx=2, y=1\nx=0, y=0\nx=1, y=0\nx=2, y=0",
	"[Point(1, 2), Point(2, 1),\n Point(0, 0), Point(1, 0), Point(2, 0)]",
	"| x | y |\n|---|---|\n| 1 | 2 |\n| 2 | 1 |\n| 0 | 0 |\n| 1 | 0 |\n| 2 | 0 |",
	"1. (1,2)\n2. (2,1)\n3. (0,0)\n4. (1,0)\n5. (2,0)", "- 1,2\n- 2,1\n- 0,0\n- 1,0\n- 2,0",
	"cell 1 2\ncell 2 1\ncell 0 0\ncell 1 0\ncell 2 0\nend", "5\n20 20\n1 2\n2 1\n0 0\n1 0\n2 0",
	"cells:\n  - [1, 2]\n  - [2, 1]\n  - [0, 0]\n  - [1, 0]\n  - [2, 0]", `{"cells": [[1,2],[2,1],[0,0],[1,0],[2,0]]}`,
}

func TestAGliderAsPeopleTypeIt(t *testing.T) {
	for _, text := range typedGliders {
		for habit, save := range habits {
			if habit == "blanks" && strings.ContainsAny(text, "\t") {
				continue // it would add cells to the rows
			}
			p, err := pattern.Read(strings.NewReader(save(text)), pattern.Options{})
			if err != nil {
				t.Errorf("%q, %s: %v", text, habit, err)
				break
			}
			if got := atOrigin(t, p.Universe); got != glider || !p.Inferred && !strings.Contains(text, `"rle"`) {
				t.Errorf("%q, %s: got %s as %s, inferred: %v", text, habit, got, p.Format, p.Inferred)
				break
			}
		}
	}
}

// TestRandomGridsInEveryStyle combines symbols, separators and headings, which a list of examples cannot.
func TestRandomGridsInEveryStyle(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	symbols := [][2]string{
		{".", "#"}, {"0", "1"}, {"-", "X"}, {"_", "0"}, {".", "o"}, {" ", "*"}, {" ", "#"}, {"·", "●"}, {"-", "1"},
		{".", "+"}, {"0", "X"}, {".", "@"},
	}
	for range 3000 {
		pair, separator := symbols[random.IntN(len(symbols))],
			[]string{"", "", " ", ",", ", ", ";", "\t"}[random.IntN(7)]
		width, height, density := 3+random.IntN(10), 2+random.IntN(10), 0.1+0.7*random.Float64()
		text := []string{
			"", "", "My pattern\n", "# a comment\n", fmt.Sprintf("%d %d\n", width, height),
			fmt.Sprintf("%d\n%d\n", height, width), "Test 1\n\n",
		}[random.IntN(7)]
		want := life.New(life.Conway())
		var rows []string
		for y := range height {
			row := make([]string, width)
			for x := range row {
				// Two neighbours and a gap settle what a single symbol among blanks would leave open.
				row[x] = pair[0]
				if y == 1 && (x == 1 || x == 2) || random.Float64() < density && (y != 1 || x != 0) {
					row[x] = pair[1]
					must(t, want.Set(life.Point{X: int64(x), Y: int64(y)}, 1))
				}
			}
			rows = append(rows, strings.Join(row, separator))
		}
		text += strings.Join(rows, "\n") + "\n"
		p, err := pattern.Read(strings.NewReader(text), pattern.Options{})
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := atOrigin(t, p.Universe); got != atOrigin(t, want) {
			t.Errorf("%q: got %s as %s", text, got, p.Format)
		}
	}
}

func TestNothingIsLostSilently(t *testing.T) {
	for text, want := range map[string]string{
		"0,2,0\n0,0,1\n1,1,1":                      `line 1: unexpected "2"`,
		"120\n001\n111\n000":                       `line 1: unexpected "2"`,
		".#.\n..#\n#?#":                            `line 3: unexpected "?"`,
		"#N/A,1,0\n0,0,1\n1,1,1":                   `line 1: unexpected "#N/A"`,
		"-X-\n--X\nOOO":                            `line 3: unexpected "O"`,
		"Day 1\n.#.\n..#\nDay two\n.#.\n..#":       "line 4: \"Day two\" stands between",
		"010\n001\n111\n\n000\n101\n011":           "line 5: a second grid",
		" o\n  *\n***":                             `line 1: unexpected "o"`,
		`[{"x":null,"y":0}, {"x":2,"y":5}]`:        "line 1: expected whole numbers",
		"x=?, y=0\nx=2, y=5":                       "line 1: expected whole numbers",
		"1,\n2,\n0,\n1,\n1,":                       "line 1: each cell needs exactly two",
		".O. first\n..O\nOOO":                      "line 1: unexpected",
		"[[[0,1,0],[1,1,1]],\n[[0,0,0],[1,0,1]]]":  "line 2: a second grid",
		"P1 3 2\n0101":                             "line 1: a picture of 3 by 2 needs 6 digits",
		"9 9 (255, 255, 255) on":                   "line 1:",
		"P1 2 1\n01\n10":                           "line 3: the picture goes on",
		"a 1 2\nd 1 2\na 2 2\na 3 3":               "may mean a living cell",
		"cell 1 2\ncell 2 2\nkill 1 2":             "line 3:",
		"1 2\n3\n4 5\n5 5":                         "line 2: each cell needs exactly two",
		"x = 3, y = 1, rule = [Odd]\n3o!":          `line 1: rule "Odd"`,
		"#DIV/0!,0\n1,0\n0,1":                      "line 1: expected whole numbers",
		"1,0\n2,#REF!":                             "line 2: expected whole numbers",
		"#Life 1.06\n1 0\n#VALUE! 2":               "line 3: expected whole numbers",
		"a = [(1,2)]\nb = [(3,4)]":                 "line 2: expected whole numbers",
		"x,y,state\n1,2,2":                         "line 2: B3/S23 has no state 2",
		"{(1,-1,0), (0,1,-1),\n(1,1,1)}":           "line 2: the cube coordinates of a hex add up to 0",
		"#R B3/S23\n{(1,-1,0)}":                    "not a rule on hexes",
		"Rule: tlife\n.#\n##":                      `line 1: rule "tlife"`,
		"#R B2/S\nrule = B3/S23\n0 0\n1 2":         "line 2: the file names two rules",
		`{"a": [[0,1,1]], "b": [[1,1,0]]}`:         "only one pattern",
		"{\"cells\": [[0,1,0],\n[0,7,1],[1,1,1]]}": `line 2: unexpected "7"`,
		"Notes\n-----\nBuy milk and bread.":        "cannot tell the format",
	} {
		if p, err := pattern.Read(strings.NewReader(text), pattern.Options{}); err == nil {
			t.Errorf("%q is read as %s: %s", text, p.Format, listed(p.Universe))
		} else if !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", text, err, want)
		}
	}
}

func TestARuleInATypedFileIsObeyed(t *testing.T) {
	for _, heading := range []string{
		"#R B36/S23", "#r 23/36", "Rule: B36/S23", "rule = b36/s23", "B36/S23", "# rule: HighLife", "rule HighLife",
		"!Rule: B36/S23", "Mine (B36/S23)",
		"rule = [HighLife]", "b36s23", "birth: 3, 6\nsurvive: 2, 3", "B36\nS23", "B=36 S=23",
	} {
		for _, cells := range []string{"0 0\n1 0\n2 0", "{(0,0), (1,0), (2,0)}", ".O\nOO", "#.\n##", "0,1,1"} {
			for _, text := range []string{heading + "\n" + cells, cells + "\n" + heading} {
				p, err := pattern.Read(strings.NewReader(text), pattern.Options{})
				if err != nil && strings.HasPrefix(text, heading) ||
					err == nil && p.Universe.Rule().String() != "B36/S23" {
					t.Errorf("%q: got %v, %v", text, p, err)
				}
			}
		}
	}
	for _, text := range []string{`{"rule": "B36/S23", "cells": [[1,1,1]]}`,
		`{"cells": [[1,1,1]], "rules": {"birth": [3, 6], "survival": [2, 3]}}`, "#R B36/S23\n3o!",
		"x = 3, y = 1, rule = [HighLife]\n3o!", "Rule: HighLife\nx = 3, y = 1\n3o!",
	} {
		if rule := read(t, text).Universe.Rule().String(); rule != "B36/S23" {
			t.Errorf("%s: got %s", text, rule)
		}
	}
}

// TestDoubtsAreAsked checks the line of each question, and what each of its answers gives.
func TestDoubtsAreAsked(t *testing.T) {
	const blinker, bars = "4 5\n5 5\n6 5\n", ".....\n.###.\n.....\n.###.\n"
	field := strings.Repeat("0", 1000) + "111" + strings.Repeat("0", 997)
	for text, want := range map[string]string{
		"20 20\n" + blinker:                      "line 1: skip 1 gives 3; keep 1 gives 4",
		"Mine\n(30,8)\n(4,25)\n(5,25)":           "line 2: skip 2 gives 2; keep 2 gives 3",
		"3 100\n104 5\n105 5\n106 5":             "line 1: skip 1 gives 3; keep 1 gives 4",
		"12\n12\n50\n" + blinker + "0 0":         "line 7: skip 7 gives 3; keep 7 gives 4",
		"0,1\n1,1\n0,0\n-1,-1":                   "line 4: skip 4 gives 3; keep 4 gives 4",
		blinker + "999 999":                      "line 4: skip 4 gives 3; keep 4 gives 4",
		"2\n" + blinker:                          "line 1: skip 1 gives 3",
		"a 4 5\na 5 5\na 6 5\np":                 "line 1: keep 1 gives 3",
		"glider 9 9\n" + blinker:                 "line 1: skip 1 gives 3; keep 1 gives 4",
		"2 2\n" + bars:                           "line 1: skip 1 gives 6",
		bars + "Population: 2":                   "line 5: skip 5 gives 6",
		"100\n0100000\n0010000\n1110000":         "line 1: skip 1 gives 5; keep 1 gives 6",
		"01000\n00100\n11100\n100":               "line 4: skip 4 gives 5; keep 4 gives 6",
		"Title\n#####\n#..\n#.#":                 "line 2: skip 2 gives 3; keep 2 gives 8",
		"0 1 0\n\n0 0 1\n1 1 1":                  "line 2: skip 2 gives 5; keep 2 gives 5",
		"# 0\n#..\n.#.\n..#\n# 1\n...\n.#.\n...": "line 6: keep 6 gives 4",
		"3 2\n010111":                            "line 2: width 3 gives 4; width 2 gives 4",
		"4 3\n0 1 0 0 0 1\n0 0 0 1 0 0":          "line 2: width 4 gives 3; width 3 gives 3",
		".O...OOOO":                              "line 1: width 3 gives 5; width 9 gives 5",
		"[0,1,0,0,0,1,1,1,1]":                    "line 1: width 3 gives 5; width 9 gives 5",

		field: "line 1: width 50 gives 3; width 40 gives 3; width 80 gives 3; width 2000 gives 3",
	} {
		if got := answered(t, text); got != want {
			t.Errorf("%.60q: got %s, want %s", text, got, want)
		}
	}
	for _, heading := range []string{
		"# made for B36/S23", "# b36s23.", "! a HighLife pattern", "// 23/36", "5x5 23/36", "23/36", "# born: 3,6",
		"Birth 36",
	} {
		for _, cells := range []string{bars, "0 0\n1 2\n1 3\n1 4\n1 5\n2 5", "[[1,1,1],\n[1,1,1]]"} {
			if got := answered(t, heading+"\n"+cells); got != "line 1: rule B36/S23 gives 6; rule B3/S23 gives 6" {
				t.Errorf("%q above %q: got %s", heading, cells, got)
			}
		}
	}
	for _, text := range []string{
		"#C for B36/S23\nx = 3, y = 1\n3o!", "#N B36/S23 row\n3o!", "3o! Runs in B36/S23", "!Use B36/S23\nOOO",
		"OOO ! in B36/S23",
		"[[1,1,1], // in B36/S23\n[0,0,0]]", `{"about": "for B36/S23", "cells": [[1,1,1]]}`,
	} {
		if got := answered(t, text); got != "line 1: rule B36/S23 gives 3; rule B3/S23 gives 3" {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

// answered returns the question that a text raises, with the population after each answer.
func answered(t *testing.T, text string) string {
	t.Helper()
	_, err := pattern.Read(strings.NewReader(text), pattern.Options{})
	doubt, ok := errors.AsType[*pattern.AmbiguousError](err)
	if !ok {
		return fmt.Sprint("no question: ", err)
	}
	var outcomes []string
	for _, answer := range doubt.Answers {
		options, err := pattern.Options{}.With(answer)
		must(t, err)
		p, err := pattern.Read(strings.NewReader(text), options)
		if err != nil {
			return fmt.Sprint(answer, ": ", err)
		}
		outcomes = append(outcomes, fmt.Sprint(answer.Option, " ", answer.Value, " gives ", p.Universe.Population()))
	}
	return fmt.Sprintf("line %d: %s", doubt.Line, strings.Join(outcomes, "; "))
}

func TestAQuestionNamesTheLineOfACommentAmongRuns(t *testing.T) {
	if got := answered(t, "x = 3, y = 2\n3o$\n#C for B36/S23\no!"); !strings.HasPrefix(got, "line 3: rule B36/S23") {
		t.Errorf("got %s", got)
	}
}

func TestUTF16WithoutItsMarkIsRefused(t *testing.T) {
	letters := strings.Join(strings.Split("!Rule: B36/S23\n.O.\n..O\nOOO\n", ""), "\x00")
	for _, text := range []string{letters + "\x00", "\x00" + letters} {
		_, err := pattern.Read(strings.NewReader(text), pattern.Options{})
		if err == nil || !strings.HasPrefix(err.Error(), "line 1: there is a zero byte") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestTheWidthMakesTheRows(t *testing.T) {
	for _, text := range []string{"010001111", "0 1 0 0\n0 1 1 1 1", "0\n1\n0\n0\n0\n1\n1\n1\n1"} {
		p, err := pattern.Read(strings.NewReader(text), pattern.Options{Width: 3})
		must(t, err)
		if listed(p.Universe) != glider {
			t.Errorf("%q: got %s", text, listed(p.Universe))
		}
	}
}

func TestTheUserSaysWhichSymbolIsAlive(t *testing.T) {
	for text, alive := range map[string]string{
		"OXO\nOOX\nXXX": "X", "⬛⬜⬛\n⬛⬛⬜\n⬜⬜⬜": "⬜", "1,2,1\n1,1,2\n2,2,2": "2", "!Name: g\noOo\nooO\nOOO": "O",
	} {
		_, err := pattern.Read(strings.NewReader(text), pattern.Options{})
		if doubt, ok := errors.AsType[*pattern.AmbiguousError](err); !ok || doubt.Answers[1].Value != alive {
			t.Errorf("%q: got %v", text, err)
		}
		p, err := pattern.Read(strings.NewReader(text), pattern.Options{Alive: alive})
		must(t, err)
		if listed(p.Universe) != glider || p.Alive != alive {
			t.Errorf("%q: got %s", text, listed(p.Universe))
		}
	}
	p, err := pattern.Read(strings.NewReader("O.O\nOO.\n..."), pattern.Options{Alive: "."})
	must(t, err)
	if listed(p.Universe) != glider {
		t.Errorf("the convention is not overridden: %s", listed(p.Universe))
	}
	if _, err := pattern.Read(strings.NewReader("OX\nXO"), pattern.Options{Alive: "#"}); err == nil ||
		!strings.Contains(err.Error(), "has only") {
		t.Errorf("a symbol that is not there gives %v", err)
	}
}

func TestCubeCoordinatesFollowTheSteps(t *testing.T) {
	for step, cube := range map[string]string{
		"e": "1,-1,0", "se": "0,-1,1", "sw": "-1,0,1", "w": "-1,1,0", "nw": "0,1,-1", "ne": "1,0,-1", "ew": "0,0,0",
	} {
		if walked, named := read(t, step), read(t, "{("+cube+")}"); listed(walked.Universe) != listed(named.Universe) {
			t.Errorf("%s is %s, and (%s) is %s", step, listed(walked.Universe), cube, listed(named.Universe))
		}
	}
}

func TestSharedTypedFiles(t *testing.T) {
	for lines := bufio.NewScanner(shared(t, "typed.jsonl")); lines.Scan(); {
		var sample struct {
			Name, Text, Says string
			Gens             uint64
			Population       int64
			MayRefuse        bool `json:"may_refuse"`
		}
		must(t, json.Unmarshal(lines.Bytes(), &sample))
		p, err := pattern.Read(strings.NewReader(sample.Text), pattern.Options{})
		if err != nil {
			if sample.Says == "" && !sample.MayRefuse || !strings.Contains(err.Error(), sample.Says) {
				t.Errorf("%s: %v", sample.Name, err)
			}
			continue
		}
		must(t, p.Universe.Step(t.Context(), sample.Gens))
		if p.Universe.Population().Int64() != sample.Population || sample.Says != "" {
			t.Errorf("%s: population %v", sample.Name, p.Universe.Population())
		}
	}
}
