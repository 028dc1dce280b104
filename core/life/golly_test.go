package life

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

const gollyRules = "/usr/share/golly/Rules"

// agreeWithGolly runs a random field here and in bgolly, and compares the cells but for their position.
func agreeWithGolly(t *testing.T, random *rand.Rand, rule *Rule, algorithm, rules string) {
	t.Helper()
	const side, generations = 24, 9
	if _, err := exec.LookPath("bgolly"); err != nil {
		t.Skip("Golly is not installed")
	}
	start := randomColony(random, rule, Rect{Point{-side / 2, -side / 2}, Point{side / 2, side / 2}}, side*side*2/3)
	text := fmt.Appendf(nil, "#CXRLE Pos=%d,%[1]d\nx = %d, y = %[2]d, rule = %v\n", -side/2, side, rule)
	for i := range int64(side * side) {
		switch state := start[Point{i%side - side/2, i/side - side/2}]; {
		case state == 0:
			text = append(text, '.')
		case state <= 24:
			text = append(text, 'A'+state-1)
		default:
			text = append(text, 'o'+(state-1)/24, 'A'+(state-1)%24)
		}
		if i%side == side-1 {
			text = append(text, "$\n"...)
		}
	}
	in, out := filepath.Join(t.TempDir(), "in.rle"), filepath.Join(t.TempDir(), "out.rle")
	must(t, os.WriteFile(in, append(text, "!\n"...), 0o600))
	n := strconv.Itoa(generations)
	output, err := exec.Command("bgolly", "-a", algorithm, "-s", rules+"/", "-m", n, "-o", out, in).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v: %s", rule, err, output)
	}
	result, err := os.ReadFile(out)
	must(t, err)
	want := cellsOfRLE(string(result))
	for _, engine := range []Engine{Tiles, Hash} {
		if engine == Hash && rule.Range() > 1 {
			continue
		}
		u, got := start.universe(t, rule, Options{Engine: engine}), colony{}
		must(t, u.Step(t.Context(), generations))
		bounds, _ := u.Bounds()
		for cell, state := range cellsOf(u) {
			got[Point{cell.X - bounds.Min.X, cell.Y - bounds.Min.Y}] = state
		}
		if !maps.Equal(got, want) {
			t.Errorf("%v on %v: %d cells, and Golly has %d\n%s",
				rule, engine, len(got), len(want), rule.File()[:min(len(rule.File()), 900)])
		}
	}
}

func cellsOfRLE(text string) colony {
	_, body, _ := strings.Cut(text, "rule")
	_, body, _ = strings.Cut(body, "\n")
	c, at := colony{}, Point{}
	runs := regexp.MustCompile(`(\d*)([p-y]?)([A-Xbo.$])`)
	for _, run := range runs.FindAllStringSubmatch(strings.ReplaceAll(body, "\n", ""), -1) {
		count, _ := strconv.Atoi(run[1])
		for range max(count, 1) {
			switch letter := run[3][0]; {
			case letter == '$':
				at = Point{-1, at.Y + 1}
			case letter == 'o':
				c[at] = 1
			case run[2] != "":
				c[at] = 24*(run[2][0]-'o') + letter - 'A' + 1
			case letter != 'b' && letter != '.':
				c[at] = letter - 'A' + 1
			}
			at.X++
		}
	}
	return c
}

func TestGollysRuleFiles(t *testing.T) {
	paths, _ := filepath.Glob(gollyRules + "/*.rule")
	if len(paths) == 0 {
		t.Skip("Golly is not installed")
	}
	random := rand.New(rand.NewPCG(8, 8))
	for _, path := range paths {
		text, err := os.ReadFile(path)
		must(t, err)
		name := strings.TrimSuffix(filepath.Base(path), ".rule")
		rule, err := ParseRuleFile(name, string(text))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		rule.name = name // Life.rule too
		agreeWithGolly(t, random, rule, "RuleLoader", gollyRules)
	}
	agreeWithGolly(t, random, mustParse(t, "LifeHistory"), "RuleLoader", gollyRules)
}

func TestEverySymmetryAgreesWithGolly(t *testing.T) {
	random, dir := rand.New(rand.NewPCG(9, 9)), t.TempDir()
	for _, c := range []struct {
		hood       string
		neighbours int
		symmetries string
	}{
		{"vonNeumann", 4, "none rotate4 rotate4reflect reflect_horizontal permute"},
		{"Moore", 8, "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal"},
		{"hexagonal", 6, "none rotate2 rotate3 rotate6 rotate6reflect permute"},
		{"oneDimensional", 2, "none reflect permute"},
	} {
		for symmetry := range strings.FieldsSeq(c.symmetries) {
			text := randomTable(random, c.hood, c.neighbours, symmetry)
			must(t, os.WriteFile(filepath.Join(dir, "Mine.rule"), []byte(text), 0o600))
			agreeWithGolly(t, random, mustParseFile(t, text), "RuleLoader", dir)
		}
	}
}

func TestOddTablesAgreeWithGolly(t *testing.T) {
	const head = "n_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n"
	const rule = "@RULE Mine\n@TABLE\n" + head
	const tree = "num_states=2\nnum_neighbors=4\nnum_nodes=6\n1 0 0\n1 0 1\n2 0 1\n3 2 2\n4 3 3\n5 4 4\n"
	for name, text := range map[string]string{
		"a wrong bracket":          rule + "var a={0,1]\n0,1,a,0,0,2\n",
		"a later symmetry":         rule + "0,1,0,0,0,1\nsymmetries:none\n0,2,0,0,0,2\n",
		"a symmetry at the end":    rule + "0,1,2,0,0,1\nsymmetries:permute\n",
		"settings said again":      rule + "0,1,0,0,0,1\nn_states:4\nneighborhood:vonNeumann\n0,3,0,0,0,3\n",
		"words after a setting":    strings.Replace(rule, ":3", ": 3 states", 1) + "0,1,0,0,0,1\n",
		"words after a transition": rule + "0,1,0,0,0,1 note: {birth\n0,2,0,0,0,2;\n",
		"too many entries":         rule + "var a={1,2}\n0,a,0,0,0,1,a,2\n",
		"too many digits":          rule + "0100012\n020002 is 1 2 3 4 5\n",
		"marks round numbers":      rule + "var a={0.1,+2}\n0,1x,a,0},0,02\n",
		"no commas":                rule + "VAR a 1 2\n0 a\t0 0,,0 a\n",
		"a tab in a variable":      rule + "var a={1\t2,\t0}\n0,1,a,0,0,2\n",
		"a variable redefined":     rule + "var a={1}\n0,a,0,0,0,a\nvar a={a,2}\n1,a,a,0,0,a\n",
		"odd names":                rule + "var 1={1,2}\nvar a:b'={0,2}\n0,1,a:b',0,0,1\n",
		"a number that is a name":  rule + "var 1={1,2}\n0,2,0,0,0,1\n",
		"a heading in the text":    "@RULE Mine\n@tree to come\n@TABLE by me\n@TABLE\n" + head + "0,1,0,0,0,1\n",
		"a second table":           rule + "0,1,0,0,0,1\n@TABLE\n" + head + "0,2,0,0,0,1\n@TREE\n" + tree,
		"Mine.table":               "# old\n" + head + "0,1,0,0,0,2\n",
		"Mine.tree":                "# old\n" + tree,
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			must(t, os.WriteFile(filepath.Join(dir, "Mine"+cmp.Or(filepath.Ext(name), ".rule")), []byte(text), 0o600))
			agreeWithGolly(t, rand.New(rand.NewPCG(11, 11)), mustParseFile(t, text), "RuleLoader", dir)
		})
	}
}

func TestLargerThanLifeAgreesWithGolly(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 10))
	for _, text := range []string{
		"R5,C0,M1,S34..58,B34..45,NM", "R1,C0,M1,S1..1,B1..1,NN", "R1,C3,M0,S2..3,B3..3,NC",
		"R4,C5,M0,S8..20,B9..14,NN",
		"R7,C0,M1,S40..90,B40..70,NC", "R3,C0,M0,S12..24,B14..19,NM:T30,26", "R3,C4,M1,S8..18,B8..12,NC:P26,30",
	} {
		agreeWithGolly(t, random, mustParse(t, text), "Larger than Life", gollyRules)
	}
}
