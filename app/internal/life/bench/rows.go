//go:build linux || darwin

package main

import (
	"fmt"
	"math"
	"path/filepath"
	"strconv"
)

// work is a pattern, how far to run it, and Golly's algorithm for it.
type work struct {
	name        string
	file        string // in Golly's Patterns, or else a soup:
	side        int
	rule        string
	generations int64
	algorithm   string
}

func soup(name string, side int, rule string, generations int64, algorithm string) work {
	return work{name: name, side: side, rule: rule, generations: generations, algorithm: algorithm}
}

func file(name, path string, generations int64, algorithm string) work {
	return work{name: name, file: path, generations: generations, algorithm: algorithm}
}

var rows = []work{
	soup("soup 2048", 2048, "B3/S23", 1000, "QuickLife"),
	soup("soup 2048 in B2/S12H", 2048, "B2/S12H", 1000, "QuickLife"),
	soup("soup 2048 in B3/S2-i34q", 2048, "B3/S2-i34q", 1000, "QuickLife"),
	soup("soup 512 in 345/2/4", 512, "345/2/4", 300, "Generations"),
	soup("soup 1024 in Bosco's rule", 1024, "R5,C0,M1,S34..58,B34..45,NM", 300, "Larger than Life"),
	file("WireWorld primes", "WireWorld/primes.mc", 1<<20, "RuleLoader"),
	file("Langton's loops", "Loops/Langtons-Loops.rle", 4000, "RuleLoader"),
	file("Evoloop", "Loops/Evoloop.rle", 8000, "RuleLoader"),
	file("Devore's replicator", "Self-Rep/Devore/Devore-rep.rle", 200_000, "RuleLoader"),
	file("metapixel-galaxy", "HashLife/metapixel-galaxy.mc.gz", 1<<20, "HashLife"),
	file("linear-propagator", "HashLife/linear-propagator-p237228340.mc.gz", 1<<20, "HashLife"),
	file("hexadecimal", "HashLife/hexadecimal.mc.gz", 1<<20, "HashLife"),
	file("metacatacryst", "HashLife/metacatacryst.mc", 1<<30, "HashLife"),
}

func (b *bench) path(w work) (string, error) {
	if w.file != "" {
		return filepath.Join(b.patterns, w.file), nil
	}
	path := filepath.Join(b.scratch, "soup"+strconv.Itoa(w.side)+".rle")
	return path, writeSoup(path, w.side, w.rule)
}

func (b *bench) colonyRun(path string, w work, engine string, threads int) []string {
	gens := fmt.Sprint(w.generations)
	return []string{b.colony, "life", "run", path, "--gens", gens, "--engine", engine, "--threads", fmt.Sprint(threads)}
}

// againstGolly compares each row on one thread with Golly's algorithm for it.
func (b *bench) againstGolly() error {
	fmt.Println("| Work | Generations | Population | bgolly | Colony | Times faster | `auto` ÷ that | Other engine |")
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|---|")
	var logSum, hashRows float64
	for _, w := range rows {
		if !b.only.MatchString(w.name) {
			continue
		}
		path, err := b.path(w)
		if err != nil {
			return err
		}
		engine, other := "tiles", "hash"
		if w.file != "" {
			engine, other = other, engine
		}
		rules, gens := filepath.Join(b.patterns, "..", "Rules")+"/", fmt.Sprint(w.generations)
		golly := []string{"bgolly", "-a", w.algorithm, "-M", "2000", "-s", rules, "-m", gens, "-i", gens, path}
		m, err := b.compare(golly, b.colonyRun(path, w, engine, 1), b.colonyRun(path, w, "auto", 1))
		if err != nil {
			return err
		}
		if m[0].population == "" || m[0].population != m[1].population || m[1].population != m[2].population {
			return fmt.Errorf("%s: the populations differ: %s, %s and %s", w.name, m[0].population, m[1].population,
				m[2].population)
		}
		verdict := "slower"
		if finishesWithin(m[1].elapsed, b.colonyRun(path, w, other, 1)) {
			verdict = "FASTER"
		}
		speed, auto := m[0].over(m[1]), m[2].over(m[1])
		fmt.Printf("| %s | %d | %s | %v | %v | %.2f | %.2f | %s |\n",
			w.name, w.generations, m[1].population, m[0], m[1], speed, auto, verdict)
		if w.algorithm == "HashLife" {
			logSum, hashRows = logSum+math.Log(speed), hashRows+1
		}
	}
	if hashRows > 0 {
		fmt.Printf("\nGeometric mean of %v HashLife rows: %.2f\n", hashRows, math.Exp(logSum/hashRows))
	}
	return nil
}

// againstItself shows how the tile engine scales, with threads and with the size of the pattern.
func (b *bench) againstItself() error {
	fmt.Println("\n| Soups, 1000 generations | First | Second | Time, second ÷ first | Memory, second ÷ first |")
	fmt.Println("|---|--:|--:|--:|--:|")
	for _, pair := range []struct {
		name           string
		sides, threads [2]int
	}{
		{"4096 on two threads, then one", [2]int{4096, 4096}, [2]int{2, 1}},
		{"ten times the cells: 1216, then 3840", [2]int{1216, 3840}, [2]int{1, 1}},
		{"ten times the cells: 2048, then 6464", [2]int{2048, 6464}, [2]int{1, 1}},
	} {
		if !b.only.MatchString(pair.name) {
			continue
		}
		var commands [2][]string
		for i, side := range pair.sides {
			w := work{side: side, rule: "B3/S23", generations: 1000}
			path, err := b.path(w)
			if err != nil {
				return err
			}
			commands[i] = b.colonyRun(path, w, "tiles", pair.threads[i])
		}
		m, err := b.compare(commands[:]...)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %v | %v | %.2f | %.2f |\n",
			pair.name, m[0], m[1], m[1].over(m[0]), m[1].megabytes/m[0].megabytes)
	}
	return nil
}
