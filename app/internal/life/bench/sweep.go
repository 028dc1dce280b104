//go:build linux || darwin

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// patternFile is a pattern of Golly's collection, in a file that both programs can read.
type patternFile struct {
	path, rules string

	Rule       string `json:"rule"`
	Generation int64  `json:"generation"`
}

// open unpacks a zip, which bgolly cannot read, together with its rule file.
func (b *bench) open(name string) (patternFile, error) {
	s := patternFile{path: filepath.Join(b.patterns, name), rules: filepath.Join(b.patterns, "..", "Rules")}
	command := []string{"life", "run", s.path, "--gens", "0", "--json"}
	if filepath.Ext(name) == ".zip" {
		s.path = filepath.Join(b.scratch, filepath.Base(name)+".rle")
		command = append(command, "--out", s.path)
	}
	output, err := exec.Command(b.colony, command...).Output()
	if err != nil {
		return s, errors.New("colony refuses it")
	}
	err = json.Unmarshal(output, &s)
	if _, missing := os.Stat(filepath.Join(b.scratch, s.Rule+".rule")); missing == nil {
		s.rules = b.scratch
	}
	return s, err
}

func (s patternFile) golly(p plan) []string {
	command := []string{"bgolly", "-a", p.Algorithm, "-M", "2000", "-s", s.rules + "/"}
	if strings.Contains(s.Rule, ":") { // on a bounded grid it would count and print every generation
		command = append(command, "-q", "-q")
	}
	return append(command, "-m", fmt.Sprint(s.Generation+p.Generations), "-i", fmt.Sprint(p.Generations), s.path)
}

// sweep is a comparison over the whole of Golly's collection.
type sweep struct {
	*bench
	plans  map[string]plan // by pattern
	speeds []float64
	delays []time.Duration // by which Colony is later, where bgolly has next to nothing to do
	memory float64         // the most by which Colony's megabytes have passed twice Golly's
}

func (b *bench) sweepCollection() error {
	s := sweep{bench: b, plans: map[string]plan{}}
	if data, err := os.ReadFile(b.plan); err == nil {
		if err := json.Unmarshal(data, &s.plans); err != nil {
			return fmt.Errorf("%s: %w", b.plan, err)
		}
	}
	fmt.Println("| Pattern | Algorithm | Generations | bgolly | Colony | Times faster |\n|---|---|--:|--:|--:|--:|")
	err := fs.WalkDir(os.DirFS(b.patterns), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(name) == ".lua" || !b.only.MatchString(name) {
			return err
		}
		return s.row(name)
	})
	slices.Sort(s.speeds)
	if len(s.speeds) > 0 {
		fmt.Printf("\n%d patterns. Times faster: worst %.2f, median %.2f. Memory: at most twice Golly's and %.0f MB.\n",
			len(s.speeds), s.speeds[0], s.speeds[len(s.speeds)/2], s.memory)
	}
	if len(s.delays) > 0 {
		fmt.Printf("%d more take bgolly little time however far they run. Colony ends at most %v later.\n",
			len(s.delays), slices.Max(s.delays).Round(time.Millisecond))
	}
	return err
}

func (s *sweep) row(name string) error {
	pattern, err := s.open(name)
	if err == nil {
		err = s.makePlan(name, pattern)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s is left out: %.300v\n", name, err)
		return nil
	}
	if err := s.savePlans(); err != nil || s.runs < 1 {
		return err
	}
	p := s.plans[name]
	m, err := s.compare(pattern.golly(p), s.colonyRun(pattern.path, work{generations: p.Generations}, "auto", 1))
	if err != nil {
		return err
	}
	// Golly counts the marks of a History rule too.
	if m[0].population != m[1].population && !strings.Contains(pattern.Rule, ":") && pattern.Rule != "LifeHistory" {
		return fmt.Errorf("%s: the populations differ: %s and %s", name, m[0].population, m[1].population)
	}
	speed := m[0].over(m[1])
	if p.Generations == maxGenerations && m[0].elapsed < s.sweep/4 {
		s.delays = append(s.delays, m[1].elapsed-m[0].elapsed)
	} else {
		s.speeds = append(s.speeds, speed)
	}
	s.memory = max(s.memory, m[1].megabytes-2*m[0].megabytes)
	fmt.Printf("| %s | %s | %d | %v | %v | %.2f |\n", name, p.Algorithm, p.Generations, m[0], m[1], speed)
	return nil
}

func (s *sweep) makePlan(name string, pattern patternFile) (err error) {
	p, known := s.plans[name]
	if !known {
		p, err = choosePlan(pattern, s.sweep)
	} else if p.Time != s.sweep {
		p, err = p.fitted(pattern, s.sweep)
	}
	if err == nil {
		s.plans[name] = p
	}
	return err
}

func (s *sweep) savePlans() error {
	if s.plan == "" {
		return nil
	}
	data, err := json.MarshalIndent(s.plans, "", "\t")
	if err != nil {
		return err
	}
	return os.WriteFile(s.plan, data, 0o666)
}
