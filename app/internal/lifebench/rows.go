//go:build linux || darwin

package main

import (
	"fmt"
	"math"
	"path/filepath"
	"strconv"
)

// work is a pattern and how far to run it.
type work struct {
	name        string
	file        string // in Golly's Patterns/HashLife, or else a soup:
	side        int
	rule        string
	generations int64
}

var rows = []work{
	{name: "soup 2048", side: 2048, rule: "B3/S23", generations: 1000},
	{name: "soup 2048 in B2/S12H", side: 2048, rule: "B2/S12H", generations: 1000},
	{name: "metapixel-galaxy", file: "metapixel-galaxy.mc.gz", generations: 1 << 20},
	{name: "linear-propagator", file: "linear-propagator-p237228340.mc.gz", generations: 1 << 20},
	{name: "hexadecimal", file: "hexadecimal.mc.gz", generations: 1 << 20},
	{name: "metacatacryst", file: "metacatacryst.mc", generations: 1 << 30},
}

func (b *bench) path(w work) (string, error) {
	if w.file != "" {
		return filepath.Join(b.patterns, "HashLife", w.file), nil
	}
	path := filepath.Join(b.scratch, "soup"+strconv.Itoa(w.side)+".rle")
	return path, writeSoup(path, w.side, w.rule)
}

func (b *bench) colonyRun(path string, w work, engine string, threads int) []string {
	return []string{b.colony, "life", "run", path, "--gens", fmt.Sprint(w.generations), "--engine", engine, "--threads", strconv.Itoa(threads)}
}

// againstGolly compares each row on one thread with Golly's better algorithm for it.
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
		engine, other, golly := "tiles", "hash", []string{"bgolly", "-a", "QuickLife"}
		if w.file != "" {
			engine, other, golly = "hash", "tiles", []string{"bgolly", "-a", "HashLife", "-M", "2000"}
		}
		golly = append(golly, "-m", fmt.Sprint(w.generations), "-i", fmt.Sprint(w.generations), path)
		m, err := b.compare(golly, b.colonyRun(path, w, engine, 1), b.colonyRun(path, w, "auto", 1))
		if err != nil {
			return err
		}
		if m[0].population != m[1].population || m[1].population != m[2].population {
			return fmt.Errorf("%s: the populations differ: %s, %s and %s", w.name, m[0].population, m[1].population, m[2].population)
		}
		verdict := "slower"
		if finishesWithin(m[1].elapsed, b.colonyRun(path, w, other, 1)) {
			verdict = "FASTER"
		}
		speed := m[0].elapsed.Seconds() / m[1].elapsed.Seconds()
		fmt.Printf("| %s | %d | %s | %v | %v | %.2f | %.2f | %s |\n",
			w.name, w.generations, m[1].population, m[0], m[1], speed, m[2].elapsed.Seconds()/m[1].elapsed.Seconds(), verdict)
		if w.file != "" {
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
