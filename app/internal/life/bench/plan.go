//go:build linux || darwin

package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"time"
)

// plan is how far one of Golly's algorithms gets with a pattern in a given time.
type plan struct {
	Algorithm   string
	Generations int64
	Time        time.Duration // that was aimed at
}

// maxGenerations is where the search ends. HashLife takes no time to get there if a pattern is periodic.
const maxGenerations = 1 << 40

// algorithms are tried group by group, until one can read the pattern.
var algorithms = [][]string{{"QuickLife", "HashLife"}, {"Generations"}, {"Larger than Life"}, {"RuleLoader"}}

// choosePlan takes the algorithm that gets furthest in a short time, unless that one never needs it all.
func choosePlan(s patternFile, target time.Duration) (best plan, err error) {
	for _, group := range algorithms {
		for _, algorithm := range group {
			p, failure := plan{Algorithm: algorithm, Generations: 1}.fitted(s, target)
			if err = errors.Join(err, failure); failure == nil &&
				(best.Algorithm == "" || best.Generations < p.Generations && p.Generations < maxGenerations) {
				best = p
			}
		}
		if best.Algorithm != "" {
			return best, nil
		}
	}
	return best, fmt.Errorf("bgolly cannot run it: %w", err)
}

// fitted changes the generations until bgolly's processor time is near a target.
func (p plan) fitted(s patternFile, target time.Duration) (plan, error) {
	const tolerance = 1.5
	last, lastTime, tooMany := p.Generations, p.Time, int64(math.MaxInt64)
	if p.Time > 0 {
		p.Generations = scaled(last, math.Sqrt(float64(target)/float64(p.Time)))
	}
	for p.Time = target; ; {
		ctx, cancel := context.WithTimeout(context.Background(), 20*time.Second+10*target)
		m, err := measure(ctx, s.golly(p))
		late := ctx.Err() != nil
		cancel()
		if err != nil && !late {
			return p, err
		}
		next, short := p.Generations, float64(target)/float64(m.processor)
		switch {
		case late || short < 1/tolerance:
			tooMany, next = next, int64(math.Sqrt(float64(last))*math.Sqrt(float64(next)))
		case short > tolerance:
			// The time goes by a power of the generations, which the last two runs tell.
			power := math.Log(float64(m.processor)/float64(lastTime)) / math.Log(float64(next)/float64(last))
			if !(power < 3) || short > 8 {
				power = 2
			}
			last, lastTime = next, m.processor
			next = scaled(next, min(math.Pow(short, 1/max(power, 0.2)), 32, math.Sqrt(float64(tooMany)/float64(next))))
		}
		next = scaled(next, 1)
		if next == p.Generations || next == last {
			p.Generations = next
			return p, nil
		}
		p.Generations = next
	}
}

// scaled keeps three binary digits, since bgolly's HashLife is slow at other numbers.
func scaled(generations int64, factor float64) int64 {
	n := uint64(min(max(math.Ceil(float64(generations)*factor), 1), maxGenerations))
	dropped := max(bits.Len64(n)-3, 0)
	return int64(n >> dropped << dropped)
}
