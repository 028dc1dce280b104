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

var rows = []work{
	{name: "soup 2048", side: 2048, rule: "B3/S23", generations: 1000, algorithm: "QuickLife"},
	{name: "soup 2048 in B2/S12H", side: 2048, rule: "B2/S12H", generations: 1000, algorithm: "QuickLife"},
	{name: "soup 2048 in B3/S2-i34q", side: 2048, rule: "B3/S2-i34q", generations: 1000, algorithm: "QuickLife"},
	{name: "soup 512 in 345/2/4", side: 512, rule: "345/2/4", generations: 300, algorithm: "Generations"},
	{name: "soup 1024 in Bosco's rule", side: 1024, rule: "R5,C0,M1,S34..58,B34..45,NM", generations: 300, algorithm: "Larger than Life"},
	{name: "WireWorld primes", file: "WireWorld/primes.mc", generations: 1 << 20, algorithm: "RuleLoader"},
	{name: "Langton's loops", file: "Loops/Langtons-Loops.rle", generations: 4000, algorithm: "RuleLoader"},
	{name: "Evoloop", file: "Loops/Evoloop.rle", generations: 8000, algorithm: "RuleLoader"},
	{name: "Devore's replicator", file: "Self-Rep/Devore/Devore-rep.rle", generations: 200_000, algorithm: "RuleLoader"},
	{name: "metapixel-galaxy", file: "HashLife/metapixel-galaxy.mc.gz", generations: 1 << 20, algorithm: "HashLife"},
	{name: "linear-propagator", file: "HashLife/linear-propagator-p237228340.mc.gz", generations: 1 << 20, algorithm: "HashLife"},
	{name: "hexadecimal", file: "HashLife/hexadecimal.mc.gz", generations: 1 << 20, algorithm: "HashLife"},
	{name: "metacatacryst", file: "HashLife/metacatacryst.mc", generations: 1 << 30, algorithm: "HashLife"},
}

func (b *bench) path(w work) (string, error) {
	if w.file != "" {
		return filepath.Join(b.patterns, w.file), nil
	}
	path := filepath.Join(b.scratch, "soup"+strconv.Itoa(w.side)+".rle")
	return path, writeSoup(path, w.side, w.rule)
}

func (b *bench) colonyRun(path string, w work, engine string, threads int) []string {
	return []string{b.colony, "life", "run", path, "--gens", fmt.Sprint(w.generations), "--engine", engine, "--threads", strconv.Itoa(threads)}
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
		rules, generations := filepath.Join(b.patterns, "..", "Rules")+"/", fmt.Sprint(w.generations)
		golly := []string{"bgolly", "-a", w.algorithm, "-M", "2000", "-s", rules, "-m", generations, "-i", generations, path}
		m, err := b.compare(golly, b.colonyRun(path, w, engine, 1), b.colonyRun(path, w, "auto", 1))
		if err != nil {
			return err
		}
		if m[0].population == "" || m[0].population != m[1].population || m[1].population != m[2].population {
			return fmt.Errorf("%s: the populations differ: %s, %s and %s", w.name, m[0].population, m[1].population, m[2].population)
		}
		verdict := "slower"
		if finishesWithin(m[1].elapsed, b.colonyRun(path, w, other, 1)) {
			verdict = "FASTER"
		}
		speed := m[0].elapsed.Seconds() / m[1].elapsed.Seconds()
		fmt.Printf("| %s | %d | %s | %v | %v | %.2f | %.2f | %s |\n",
			w.name, w.generations, m[1].population, m[0], m[1], speed, m[2].elapsed.Seconds()/m[1].elapsed.Seconds(), verdict)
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
	fmt.Println("\n| Soups, 1000 generations | First | Second | Time, second ÷ first | Memory, second ÷ first |\n|---|--:|--:|--:|--:|")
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
		fmt.Printf("| %s | %v | %v | %.2f | %.2f |\n", pair.name, m[0], m[1], m[1].elapsed.Seconds()/m[0].elapsed.Seconds(), m[1].megabytes/m[0].megabytes)
	}
	return nil
}
