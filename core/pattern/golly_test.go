package pattern_test

import (
	"bytes"
	"io/fs"
	"math/big"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"colony/core/life"
	"colony/core/pattern"
)

// golly has bgolly run a file up to a generation, and returns what it saves.
func golly(t *testing.T, algorithm, text, generation string) *pattern.Pattern {
	t.Helper()
	if _, err := exec.LookPath("bgolly"); err != nil {
		t.Skip("Golly's bgolly is not installed")
	}
	folder := t.TempDir()
	in, out := filepath.Join(folder, "in"), filepath.Join(folder, "out.rle")
	must(t, os.WriteFile(in, []byte(text), 0o666))
	must(t, os.WriteFile(filepath.Join(folder, "Tiny.rule"), []byte(tinyRule), 0o666))
	golly := exec.Command("bgolly", "-s", folder+"/", "-a", algorithm, "-m", generation, "-i", "1", "-o", out, in)
	if said, err := golly.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s\n%s", err, said, text)
	}
	saved, err := os.ReadFile(out)
	must(t, err)
	p, err := pattern.Read(bytes.NewReader(saved), pattern.Options{ParseRule: ruleOrTiny})
	must(t, err)
	return p
}

const tinyRule = "@RULE Tiny\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,1\n1,1,1,0,0,0\n"

func ruleOrTiny(text string, _ fs.FS) (*life.Rule, error) {
	if text == "Tiny" {
		return life.ParseRuleFile(text, tinyRule)
	}
	return life.ParseRule(text)
}

// shape returns the rule and the cells, without their position, which bgolly does not save.
func shape(t *testing.T, p *pattern.Pattern) string {
	t.Helper()
	_, rle, _ := strings.Cut(written(t, &pattern.Pattern{Universe: p.Universe}, pattern.RLE), "x = ")
	return rle
}

func TestGollyRunsWhatWeWriteAsWeDo(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, rule := range []string{
		"B36/S125", "B2/S12H", "B13/S012V", "B013568/S01", "B0124/S15H", "B01/S04V", "B0123478/S0134678",
		"B2ein3cijn4cnrwy5cnq6e/S1c2-ai3acny4anqy5c6ek8", "B2ak3nr4aejkqtz5-cnq7c/S1e3-nr4ceiknt6-ek7e",
		"B0124-k/S1c25",
		"345/2/4", "13/24/21H", "2-a3/2ek3/5", "MAPDIfj0Q", "W30",
	} {
		for _, grid := range []string{
			"", ":T20,17", ":P17,20", ":T0,18", ":T20+3,18", ":K20*+1,18", ":K20,18*", ":C20,19", ":S19",
		} {
			p, algorithm := scattered(t, random, rule+grid, 16, 150), "QuickLife"
			if p.Universe.Rule().States() > 2 {
				algorithm = "Generations"
			}
			must(t, p.Universe.Step(t.Context(), 3))
			theirs := golly(t, algorithm, written(t, p, pattern.RLE), "24")
			must(t, p.Universe.Step(t.Context(), 21))
			if shape(t, p) != shape(t, theirs) {
				t.Errorf("got\n%s\nGolly has\n%s", shape(t, p), shape(t, theirs))
			}
		}
	}
}

func TestGollyRunsEveryFormatInEveryFamily(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for algorithm, rules := range map[string][]string{
		"QuickLife": {
			"Life", "B36/S23:T130,130", "B2/S12H", "B2-a/S12", "MAPDIfj0Q", "W30", "B013568/S01", "B0123478/S01234678",
		},
		"Generations":      {"345/2/4:P130,130"},
		"Larger than Life": {"R2,C0,M1,S5..9,B6..8,NM", "R2,C3,M0,S2..4,B2..3,NN:T130,130"},
		"RuleLoader":       {"Tiny"},
	} {
		for _, rule := range rules {
			for _, format := range []pattern.Format{
				pattern.RLE, pattern.Macrocell, pattern.Life105, pattern.Life106, pattern.Plaintext,
			} {
				p, algorithm := scattered(t, random, rule, 90, 2000), algorithm
				p.Name, p.Comments = "x = 1", []string{"", "ooo"}
				if format == pattern.Macrocell && algorithm == "QuickLife" {
					algorithm = "HashLife"
				}
				if format.Check(p.Universe.Rule(), new(big.Int)) != nil ||
					format == pattern.Macrocell && !pattern.GollyRunsMacrocell(p.Universe.Rule()) {
					continue
				}
				theirs := golly(t, algorithm, written(t, p, format), "4")
				must(t, p.Universe.Step(t.Context(), 4))
				if shape(t, p) != shape(t, theirs) {
					t.Errorf("%s in %s: got\n%.200s\nGolly has\n%.200s", format, rule, shape(t, p), shape(t, theirs))
				}
			}
		}
	}
}
