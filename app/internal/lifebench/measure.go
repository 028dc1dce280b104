//go:build linux || darwin

package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// measurement is one run of a program.
type measurement struct {
	elapsed    time.Duration
	megabytes  float64 // at the peak
	population string
}

func (m measurement) String() string {
	return fmt.Sprintf("%.3f s, %.0f MB", m.elapsed.Seconds(), m.megabytes)
}

// lastPopulation matches the end of what either program prints.
var lastPopulation = regexp.MustCompile(`(?:: |population )([\d,]+)(?: \(.*\))?\s*$`)

func measure(command []string) (measurement, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stderr = os.Stderr
	start := time.Now()
	output, err := cmd.Output()
	elapsed := time.Since(start)
	if err != nil {
		return measurement{}, fmt.Errorf("%v: %w", command, err)
	}
	match := lastPopulation.FindSubmatch(output)
	if match == nil {
		return measurement{}, fmt.Errorf("%v printed no population: %q", command, output)
	}
	megabytes := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" { // which counts bytes, not kilobytes
		megabytes /= 1024
	}
	return measurement{elapsed, megabytes, strings.ReplaceAll(string(match[1]), ",", "")}, nil
}

// compare runs the commands in turn, so that a noisy spell affects all alike, and returns the
// median run of each.
func (b *bench) compare(commands ...[]string) ([]measurement, error) {
	runs := make([][]measurement, len(commands))
	for range b.runs {
		for i, command := range commands {
			m, err := measure(command)
			if err != nil {
				return nil, err
			}
			runs[i] = append(runs[i], m)
		}
	}
	medians := make([]measurement, len(commands))
	for i := range runs {
		slices.SortFunc(runs[i], func(a, b measurement) int { return cmp.Compare(a.elapsed, b.elapsed) })
		medians[i] = runs[i][b.runs/2]
	}
	return medians, nil
}

func finishesWithin(limit time.Duration, command []string) bool {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	return exec.CommandContext(ctx, command[0], command[1:]...).Run() == nil
}
