package pattern_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"colony/core/life"
	"colony/core/pattern"
)

func read(tb testing.TB, text string) *pattern.Pattern {
	tb.Helper()
	p, err := pattern.Read(strings.NewReader(text), pattern.Options{})
	if err != nil {
		tb.Fatalf("%.200q: %v", text, err)
	}
	return p
}

// listed returns the cells as "x,y x,y=state …", sorted.
func listed(u *life.Universe) string {
	cells := maps.Collect(u.Cells(life.Everywhere()))
	var words []string
	for _, cell := range slices.SortedFunc(maps.Keys(cells), life.Point.Compare) {
		words = append(words, strings.TrimSuffix(fmt.Sprintf("%d,%d=%d", cell.X, cell.Y, cells[cell]), "=1"))
	}
	return strings.Join(words, " ")
}

const (
	row    = "0,0 1,0 2,0"
	glider = "0,2 1,0 1,2 2,1 2,2"
)

// samples are files as they really occur, with their format, their cells and any rule but the usual.
var samples = []struct {
	format      pattern.Format
	text        string
	cells, rule string
}{
	{pattern.RLE, "x=3, y=1\n3o!", row, ""},
	{pattern.RLE, "3o!", row, ""},
	{pattern.RLE, "3o", row, ""},
	{pattern.RLE, "ooo", row, ""},
	{pattern.RLE, "x=99,y=0\n3o!\nThanks, 5o!", row, ""},
	{pattern.RLE, "x = 3, y = 1, rule = B36/S23 3o!", row, "B36/S23"},
	{pattern.RLE, "x = 3, y = 1\n3o!\nA variant:\nx = 2, y = 1\n2o!", row, ""},
	{pattern.RLE, "x = 3, y = 1 3o!", row, ""},
	{pattern.RLE, "Glider\nx = 3, y = 3, rule =\nbo$2bo$3o!", glider, ""},
	{pattern.RLE, "#N Glider\n#C caf\xe9\n\nx = 3, y = 3\nbo$\n#C in the middle\n2bo$3o!\n#C after", glider, ""},
	{pattern.RLE, ".A$2.x$yoo!", glider, ""},
	{pattern.RLE, "x = 1, y = 1\n1\n2bo!", "12,0", ""},
	{pattern.RLE, "bbbbbbbbobobbbbbbbo$o!", "0,1 8,0 10,0 18,0", ""},
	{pattern.RLE, "#CXRLE Pos=-5,7 Gen=12\nx = 1, y = 1\no2$o!", "-5,7 -5,9", ""},
	{pattern.RLE, "#R -1 -2\nx = 1, y = 1\no!", "-1,-2", ""},
	{pattern.RLE, "#r 23/36\n3o!", row, "B36/S23"},
	{pattern.RLE, "x = 0, y = 0, rule = 12/2/256\nBXpAyO!", "0,0=2 1,0=24 2,0=25 3,0=255", "12/2/256"},
	{pattern.RLE, "x = 6, y = 1, rule = LifeHistory\nABCDEF!", "0,0 1,0=2 2,0=3 3,0=4 4,0=5 5,0=6", "LifeHistory"},
	{pattern.RLE, "x = 3, y = 1, rule = B3/S23:T4,4\n3o!", "-1,0 0,0 1,0", "B3/S23:T4,4"},
	{pattern.RLE, "x = 0, y = 0, rule = B3/S23:T4,0\no!", "-2,0", "B3/S23:T4,0"},
	{pattern.RLE, "x = 0, y = 0\n!", "", ""},
	{pattern.RLE, "o1000000000bo!", "0,0 1000000001,0", ""},
	{pattern.Plaintext, "!Name: Glider\n!\n.O\n..O\nOOO", glider, ""},
	{pattern.Plaintext, ".*.\n..*\n***", glider, ""},
	{pattern.Plaintext, ".o.\n..o\nooo", glider, ""},
	{pattern.Plaintext, "O\n\n\n.O", "0,0 1,3", ""},
	{pattern.Life105, "#Life 1.05\n#D two blocks\n#N\n#P -1 -1\n.*\n*\n#P 10 20\n*", "-1,0 0,-1 10,20", ""},
	{pattern.Life105, "#Life 1.05\n#R 23/36\n#P\n***", row, "B36/S23"},
	{pattern.Life105, "#P 5 5\n*", "5,5", ""},
	{pattern.Life106, "#Life 1.06\n5 7", "5,7", ""},
	{pattern.Life106, "#Life 1.06\n-1\t+2\n-1 2\n\n0 -3", "-1,2 0,-3", ""},
	{pattern.Macrocell, "[M2] (golly 3.3)\n#R B36/S23\n#G 5\n*$\n$$$$$$$.......*$\n4 2 0 0 1", "-1,0 0,1", "B36/S23"},
	{pattern.Macrocell, "[M2]\n#R /2/3\n1 0 1 2 0", "-1,1=2 0,0", "/2/3"},
	{pattern.Macrocell, "[M2]\n#R LifeHistory\n1 2 3 0 0", "-1,0=2 0,0=3", "LifeHistory"},
	{pattern.Apgcode, "xq4_153", "0,0 1,0 1,2 2,0 2,1", ""},
	{pattern.Apgcode, "xs3_1w1y11zz1/b2s12h", "0,0 0,10 3,0 9,0", "B2/S12H"},
	{pattern.Pairs, "{ (2,2), (3,-2) }", "2,-2 3,2", ""},
	{pattern.Pairs, "[[2, 2],\n [3,\n -2]]", "2,-2 3,2", ""},
	{pattern.Pairs, "colony 1 = { (2; 2), (3; −2), (2,2) }.", "2,-2 3,2", ""},
	{pattern.Pairs, "Week 3 homework:\nx,y\n2,2\n3;-2 # a remark\n\n4 4\n\"5\"\t5.0", "2,-2 3,2 4,-4 5,-5", ""},
	{pattern.Pairs, "Y;X\n1;2", "2,-1", ""},
	{pattern.Pairs, "{ }", "", ""},
	{pattern.Cubes, "{(1,-1,0), (0,1,-1)}", "-1,-1 1,0", "B2/S12H"},
	{pattern.Cubes, "0 0 0\n1 -1 0", "0,0 1,0", "B2/S12H"},
	{pattern.RLE, "x = 5, y = 1\no\n2bo", "0,0 3,0", ""},
	{pattern.RLE, "bo\n2bo!", "1,0 4,0", ""},
	{pattern.Cubes, "q,r,s\n1,0,-1", "1,0", "B2/S12H"},
	{pattern.PBM, "P1\n# a glider\n3 3\n0 1 0 0\n011 # 1\n11", glider, ""},
	{pattern.PBM, "P1 3 1 111", row, ""},
	{pattern.Grid, "Mine\n....\n.##.\n#...", "0,2 1,1 2,1", ""},
	{pattern.Grid, ",,,\n,,X,", "2,1", ""},
	{pattern.Grid, "[[1, 1],\n[1, 1]]", "0,0 0,1 1,0 1,1", ""},
	{pattern.Grid, "3 2\n0 0 0\n0 0 0", "", ""},
	{pattern.Grid, " , , \n , , ", "", ""},
	{pattern.Grid, "10 10\n---\n---", "", ""},
	{pattern.Grid, "3 1\n111", row, ""},
	{pattern.Grid, "Mine\n.\n#\n#", "0,1 0,2", ""},
	{pattern.Grid, "###", row, ""},
	{pattern.Grid, "000\n111\n000", "0,1 1,1 2,1", ""},
	{pattern.Grid, "{\"rule\": \"B2/S\",\n\"rows\": [\"XX-\"]}", "0,0 1,0", "B2/S"},
	{pattern.Pairs, "0,0\n1,0\n2,0", row, ""},
	{pattern.Pairs, "10 10\n10 11\n11 10", "10,-11 10,-10 11,-10", ""},
	{pattern.Walks, "esew\nNW W SW,E,E\n\nne\nw\nw", "0,-1 0,0 1,1", "B2/S12H"},
	{pattern.Walks, "Day 24\ne", "1,0", "B2/S12H"},
	{
		pattern.MCell, "#MCell 2.0\n#GAME Generations\n#RULE /2/3\n#BOARD 8x6\n#WRAP 1\n#L A\n#L .B", "-1,0 1,0=2",
		"/2/3:T8,6",
	},
}

// habits are the ways in which people and their programs save the same text.
var habits = map[string]func(string) string{
	"as it is":      func(s string) string { return s },
	"final newline": func(s string) string { return s + "\n\n" },
	"blank first":   func(s string) string { return "\n \n" + s },
	"BOM":           func(s string) string { return "\ufeff" + s },
	"CRLF":          func(s string) string { return strings.ReplaceAll(s+"\n", "\n", "\r\n") + "\x1a" },
	"Markdown":      func(s string) string { return "```text\n" + s + "\n```\n" },
	"CR":            func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
	"blanks":        func(s string) string { return "  " + strings.ReplaceAll(s, "\n", " \t\n\u00a0 ") + " " },
	"UTF-16": func(s string) string {
		text, _ := binary.Append(nil, binary.LittleEndian,
			utf16.Encode([]rune("\ufeff"+s))) // a slice of integers cannot fail
		return string(text)
	},
	"gzip": func(s string) string { return compressed(strings.NewReader(s)) },
}

func compressed(r io.Reader) string {
	var out bytes.Buffer
	zipped, err := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	if err == nil {
		_, err = io.Copy(zipped, r)
	}
	if err := errors.Join(err, zipped.Close()); err != nil {
		panic(err)
	}
	return out.String()
}

func TestFilesAsPeopleHaveThem(t *testing.T) {
	for _, sample := range samples {
		if sample.rule == "" {
			sample.rule = "B3/S23"
		}
		for habit, save := range habits {
			p := read(t, save(sample.text))
			if got := listed(p.Universe); got != sample.cells || p.Format != sample.format ||
				p.Universe.Rule().String() != sample.rule {
				t.Errorf("%q, %s: got %s in %v with %q", sample.text, habit, p.Format, p.Universe.Rule(), got)
			}
		}
	}
}

func TestSmallInputsThatOtherProgramsGetWrong(t *testing.T) {
	for _, test := range []struct {
		text, rule  string
		generations uint64
		want        string // a population, or the cells of an RLE
	}{
		{"5o!", "Life", 0, "5"},
		{"100000o!", "Life", 0, "100000"},
		{"100000o!", "Life", 1, "299994"},
		{"2o!", "B2/S", 1, "2o2$2o!"},
		{"2o!", "B2/S12H", 1, "o$2o$bo!"},
		{"3o$bo!", "Life", 10, "12"},
		{"#CXRLE Pos=-4,-1\no$o$o!", "B3/S23:P8,8", 1, "2"},
		{"#CXRLE Pos=-4,-1\no$o$o!", "B3/S23:P8,8", 2, "0"},
		{"b2o$2o$bo!", "B0123478/S01234678", 1103, "116"},
		{"o!", "B0/S", 1, "3o$3o$3o!"},
		{"o!", "B0/S", 2, "o!"},
	} {
		rule, err := life.ParseRule(test.rule)
		must(t, err)
		for _, engine := range []life.Engine{life.Tiles, life.Hash} {
			p, err := pattern.Read(strings.NewReader(test.text), pattern.Options{Rule: rule})
			must(t, err)
			p.Universe.SetOptions(life.Options{Engine: engine})
			must(t, p.Universe.Step(t.Context(), test.generations))
			if got := written(t, p, pattern.RLE); p.Universe.Population().String() != test.want &&
				!strings.HasSuffix(got, "\n"+test.want+"\n") {
				t.Errorf("%q in %s on %v: got %v cells, %.80q, want %s",
					test.text, rule, engine, p.Universe.Population(), got, test.want)
			}
		}
	}
}

func TestBadFilesAreRefusedWithTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                   "empty",
		"#C only this":          "no pattern",
		"Dear Sir,\nthank you.": "cannot tell the format",
		"PK\x03\x04":            "zip",
		"\x1f\x8b\x08":          "damaged gzip",
		compressed(strings.NewReader("3o!"))[:20]:                      "damaged gzip",
		"x = 1, y = 1, rule = WireWorld\nA!":                           `line 1: rule "WireWorld": not supported`,
		"x = 1, y = 1\no$\no?o!":                                       `line 3: unexpected "?o!"`,
		"x = 1, y = 1\nB!":                                             "line 2: B3/S23 has no state 2",
		"x = 1, y = 1\no12":                                            "middle of a run",
		"x = 9, y = 1, rule = Life:T4\n9o!":                            "outside the grid",
		"#CXRLE Pos=1\nx = 1, y = 1\no!":                               "line 1: expected a position",
		"999999999999o!":                                               "too large",
		"o1180591620717411303424bo!":                                   "at most 2^60 apart",
		"o18446744073709551617bo!":                                     "at most 2^60 apart",
		"x=1,y=1\n" + strings.Repeat("500000000000000000$", 40) + "o!": "at most 2^60 apart",
		"!\n.O\n.Q":                            `line 3: unexpected "Q"`,
		"#Life 1.06\n1 2\n3":                   "line 3: each cell needs exactly two",
		"#Life 1.06\n0 1180591620717411303424": "too far out",
		"(1,2) (3,4,5)":                        "exactly two",
		"1,2\n1.5,2":                           "line 2: expected whole numbers",
		"1.5,2\n1,2":                           "line 1: expected whole numbers",
		"n/a,2\n1,2":                           "line 1: expected whole numbers",
		"２,２\n1,2":                             "line 1: expected whole numbers",
		"x y\nabc 2\n1 2":                      "line 2: expected whole numbers",
		"3,(4)":                                "exactly two",
		"1,2\n3,":                              "line 2: each cell needs exactly two",
		"[M2]\n4 1 0 0 0":                      "line 2: square 1 refers to square 1",
		"[M2]\n*$\n5 1 0 0 0":                  "line 3: a square of level 5 cannot have a quarter of level 3",
		"[M2]\n99999 0 0 0 0":                  "level must be",
		"[M2]\n*********$":                     "8×8",
		"yl144_1_16_afb5f3db909e60548f086e22ee3353ac": "not supported",
		"xs4_3y":                   "must follow y",
		"esew\nesn":                "line 2: expected one of the steps",
		"sesenwnenxnewse\nesew":    "line 1: expected one of the steps",
		"#MCell 2\n#GAME Margolus": `line 2: the MCell game "Margolus" is not supported`,
	} {
		if _, err := pattern.Read(strings.NewReader(text), pattern.Options{}); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want an error with %q", text, err, want)
		}
	}
}

func TestHugeInputIsRefused(t *testing.T) {
	bomb := strings.Repeat(compressed(strings.NewReader(strings.Repeat("b", 1<<20))), 100)
	for name, r := range map[string]io.Reader{
		"limit of 256 MiB":   io.NewSectionReader(strings.NewReader(""), 0, 1<<40),
		"100 times its size": strings.NewReader(bomb),
	} {
		if _, err := pattern.Read(r, pattern.Options{}); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestALargeRLEReadsAsASmallOneDoes(t *testing.T) {
	const rows = 100_000 // every count is split over two lines, and so some are over two pieces
	text := "#N Tall\nx = 0, y = 0, rule = B36/S23\n" + strings.Repeat("1\n2o$", rows)
	for habit, save := range habits {
		p := read(t, save(text+"!\n#C the end"))
		bounds, _ := p.Universe.Bounds()
		if bounds.Max != (life.Point{X: 12, Y: rows}) || p.Universe.Population().Int64() != 12*rows ||
			p.Name != "Tall" || !slices.Equal(p.Comments, []string{"the end"}) {
			t.Errorf("%s: %v cells in %v, %q, %q", habit, p.Universe.Population(), bounds, p.Name, p.Comments)
		}
	}
	if _, err := pattern.Read(strings.NewReader(text+"?"), pattern.Options{}); err == nil ||
		!strings.HasPrefix(err.Error(), "line 100003:") {
		t.Errorf("a fault in the last line gives %v", err)
	}
}

func TestWalksAreKept(t *testing.T) {
	walks := read(t, "esew\nnw").Walks
	if got := fmt.Sprint(walks, walks[0].Path()); got != "[[e se w] [nw]] [{0 0} {1 0} {2 1} {1 1}]" {
		t.Error(got)
	}
}
