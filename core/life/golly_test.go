package life

import (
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
	if output, err := exec.Command("bgolly", "-a", algorithm, "-s", rules+"/", "-m", n, "-o", out, in).CombinedOutput(); err != nil {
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
			t.Errorf("%v on %v: %d cells, and Golly has %d\n%s", rule, engine, len(got), len(want), rule.File()[:min(len(rule.File()), 900)])
		}
	}
}

func cellsOfRLE(text string) colony {
	_, body, _ := strings.Cut(text, "rule")
	_, body, _ = strings.Cut(body, "\n")
	c, at := colony{}, Point{}
	for _, run := range regexp.MustCompile(`(\d*)([p-y]?)([A-Xbo.$])`).FindAllStringSubmatch(strings.ReplaceAll(body, "\n", ""), -1) {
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

func TestLargerThanLifeAgreesWithGolly(t *testing.T) {
	random := rand.New(rand.NewPCG(10, 10))
	for _, text := range []string{
		"R5,C0,M1,S34..58,B34..45,NM", "R1,C0,M1,S1..1,B1..1,NN", "R1,C3,M0,S2..3,B3..3,NC", "R4,C5,M0,S8..20,B9..14,NN",
		"R7,C0,M1,S40..90,B40..70,NC", "R3,C0,M0,S12..24,B14..19,NM:T30,26", "R3,C4,M1,S8..18,B8..12,NC:P26,30",
	} {
		agreeWithGolly(t, random, mustParse(t, text), "Larger than Life", gollyRules)
	}
}
