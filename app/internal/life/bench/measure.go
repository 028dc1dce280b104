//go:build linux || darwin

package main

import (
	"cmp"
	"context"
	"fmt"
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
	processor  time.Duration // which a busy machine changes less
	megabytes  float64       // at the peak
	population string        // empty if none was printed
}

func (m measurement) String() string {
	return fmt.Sprintf("%.3f s, %.0f MB", m.elapsed.Seconds(), m.megabytes)
}

// over divides one time by another.
func (m measurement) over(other measurement) float64 {
	return m.elapsed.Seconds() / other.elapsed.Seconds()
}

// lastPopulation matches the end of what either program prints.
var lastPopulation = regexp.MustCompile(`(?:: |population )([\d,]+)(?: \(.*\))?\s*$`)

func measure(ctx context.Context, command []string) (measurement, error) {
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	start := time.Now()
	output, err := cmd.CombinedOutput()
	m := measurement{elapsed: time.Since(start)}
	output = output[max(0, len(output)-2000):]
	if err != nil {
		return m, fmt.Errorf("%v: %w: %s", command, err, output)
	}
	if match := lastPopulation.FindSubmatch(output); match != nil {
		m.population = strings.ReplaceAll(string(match[1]), ",", "")
	}
	m.processor = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	m.megabytes = float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" { // which counts bytes, not kilobytes
		m.megabytes /= 1024
	}
	return m, nil
}

// compare runs the commands in turn, so that a noisy spell affects all alike, and returns the
// median run of each.
func (b *bench) compare(commands ...[]string) ([]measurement, error) {
	runs := make([][]measurement, len(commands))
	for range b.runs {
		for i, command := range commands {
			m, err := measure(context.Background(), command)
			if err != nil {
				return nil, err
			}
			if b.busy {
				m.elapsed = m.processor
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
