package cmd_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"colony/app/internal/cli"
)

// shapeAfter runs a life command, and returns the rule and the cells that it ends with.
func shapeAfter(t *testing.T, args string) string {
	t.Helper()
	code, out, errs := runLife(t.Context(), t, "", strings.Fields("run --out - "+args)...)
	if code != cli.ExitOK {
		t.Fatalf("%s: exit %d: %s", args, code, errs)
	}
	_, shape, _ := strings.Cut("\n"+out, "\nx = ")
	return shape
}

func TestASavedRunGoesOnAsItWouldHaveOrIsRefusedBeforehand(t *testing.T) {
	t.Chdir(t.TempDir())
	const table = "@TABLE\nn_states:%d\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,1\n1,1,1,0,0,%d\n"
	if err := os.CopyFS(".", fstest.MapFS{
		"in/Two.rule": {Data: fmt.Appendf(nil, table, 2, 0)}, "in/Three.rule": {Data: fmt.Appendf(nil, table, 3, 2)},
		"in/my ring.lua": {Data: []byte("states = 3\nfunction next_state(state, count) return (state + " +
			"count[1]) % 3 end")},
		"in/plain.lua": {Data: []byte("function next_state(state, count) return count[1] % 2 end")},
	}); err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(7, 7))
	saved := map[string]int{}
	for i, rule := range []string{
		"B3/S23", "B36/S23", "B2/S12H", "B2o/S2m34H", "B13/S012V", "B2-a/S12", "MAPDIfj0Q", "W30", "345/2/4",
		"LifeHistory",
		"B36/S23Super", "B013568/S01", "B0124/S15H", "B0123478/S01234678", "R2,C0,M1,S5..9,B6..8,NM", "R2,C3,S4-8,B6-8",
		"B3/S23:T12,11", "B3/S23:P12,12", "B2/S12H:T12,12", "B3/S23:K12*,12", "B013568/S01:T12,12",
		"in/Two.rule", "in/Three.rule", "in/plain.lua", "in/my ring.lua", "wireworld",
	} {
		for j, extension := range []string{"rle", "mc", "cells", "lif", "life", "txt", "cubes", "walks", "rle.gz"} {
			n, m, folder := 1+(i+j)%2+2*random.IntN(2), 1+random.IntN(4), fmt.Sprint(i, extension)
			if err := os.Mkdir(folder, 0o755); err != nil {
				t.Fatal(err)
			}
			run := func(gens int, out string) (int, string, string) {
				return runLife(t.Context(), t, "", "run", "soup", "--size", "9", "--seed", fmt.Sprint(j), "--rule",
					rule,
					"--gens", fmt.Sprint(gens), "--out", out)
			}
			file := folder + "/p." + extension
			if code, out, errs := run(n, file); code != cli.ExitOK {
				if left, _ := os.ReadDir(folder); out != "" || len(left) > 0 || j < 2 ||
					!strings.Contains(errs, "cannot write") {
					t.Errorf("%s as %s is not refused beforehand: %s%s", rule, extension, out, errs)
				}
				continue
			}
			saved[extension]++
			_, whole, _ := run(n+m, "-")
			if got := shapeAfter(t, fmt.Sprint(file, " --gens ", m)); !strings.HasSuffix(whole, "x = "+got) {
				t.Errorf("%s as %s after %d and %d generations:\n%s\nwant\n%s", rule, extension, n, m, got, whole)
			}
		}
	}
	if len(saved) != 9 || saved["lif"] < 15 {
		t.Errorf("too much is refused: %v", saved)
	}
}

// An apgcode has no position or orientation, so only the populations can be compared.
func TestAnApgcodeKeepsThePhase(t *testing.T) {
	t.Chdir(t.TempDir())
	populations := func(args string) (all []int) {
		_, out, _ := runLife(t.Context(), t, "", strings.Fields("run --each --json --gens 6 "+args)...)
		for line := range strings.Lines(out) {
			var generation struct{ Population int }
			if err := json.Unmarshal([]byte(line), &generation); err != nil {
				t.Fatal(err)
			}
			all = append(all, generation.Population)
		}
		return all
	}
	want := populations("pulsar")
	for n := range 3 {
		runLife(t.Context(), t, "", "run", "pulsar", "--gens", fmt.Sprint(n), "--out", "p.apg")
		if got := populations("p.apg"); len(got) != 7 || !slices.Equal(got[:7-n], want[n:]) {
			t.Errorf("saved at %d, it goes %v, and not %v", n, got, want[n:])
		}
	}
}
