//go:build linux || darwin

// Lifebench times "colony life run" beside Golly's bgolly, as whole processes taking turns, and
// checks that both give the same populations. From the repository's root:
//
//	go run ./app/internal/life/bench [-runs 5] [-only REGEXP] [-colony PROGRAM] [-patterns FOLDER] [-busy]
//	go run ./app/internal/life/bench -sweep 1s [-plan FILE] [-runs 1]
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"time"
)

// bench is one run of the benchmark.
type bench struct {
	colony, patterns, scratch string
	runs                      int
	only                      *regexp.Regexp
	busy                      bool
	sweep                     time.Duration
	plan                      string
}

func main() {
	var b bench
	flag.StringVar(&b.colony, "colony", "", "the `program` to time (default: build one without the window)")
	flag.StringVar(&b.patterns, "patterns", "/usr/share/golly/Patterns", "Golly's Patterns `folder`")
	flag.IntVar(&b.runs, "runs", 5, "how often to run each command; the median is shown")
	flag.BoolVar(&b.busy, "busy", false, "compare processor time, for a machine that has other work")
	flag.DurationVar(&b.sweep, "sweep", 0, "run all of Golly's patterns, each as far as bgolly gets in this `time`")
	flag.StringVar(&b.plan, "plan", "", "a `file` in which a sweep keeps how far that is, for the next")
	only := flag.String("only", "", "run only the rows that match this `regexp`")
	flag.Parse()
	debug.SetGCPercent(10) // a child's peak memory begins at that of this process
	if err := b.run(*only); err != nil {
		fmt.Fprintln(os.Stderr, "lifebench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(only string) (err error) {
	if b.only, err = regexp.Compile(only); err != nil {
		return err
	}
	if b.runs < 1 && (b.sweep == 0 || b.plan == "") {
		return errors.New("-runs must be at least 1, unless it is only to make a -plan")
	}
	if _, err := exec.LookPath("bgolly"); err != nil {
		return fmt.Errorf("install Golly (on Debian, the package golly): %w", err)
	}
	if b.scratch, err = os.MkdirTemp("", "lifebench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()
	// So both use the same rule files.
	if err := os.Setenv("COLONY_GOLLY", filepath.Join(b.patterns, "..")); err != nil {
		return err
	}
	if b.colony == "" {
		b.colony = filepath.Join(b.scratch, "colony")
		build := exec.Command("go", "build", "-o", b.colony, "colony")
		build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
		if err := build.Run(); err != nil {
			return err
		}
	}
	if b.sweep > 0 {
		return b.sweepCollection()
	}
	if err := b.againstGolly(); err != nil {
		return err
	}
	return b.againstItself()
}
