package ugi

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"time"

	"colony/ai/internal/search"
	"colony/ai/player"
	"colony/core/split"
)

var numberedLimit = regexp.MustCompile(`^(movetime|depth|nodes|p[1-4](time|inc))$`)

// parseLimits reads the words after "go". It passes over those of other protocols, such as "movestogo 20".
func parseLimits(p *split.Position, args []string) (limits player.Limits, unknown []string, err error) {
	clocks := map[string]time.Duration{}
	for ; len(args) > 0; args = args[1:] {
		name := args[0]
		if name == "infinite" {
			limits.Infinite = true
			continue
		}
		if !numberedLimit.MatchString(name) {
			unknown = append(unknown, name)
			continue
		}
		args = args[1:]
		if len(args) == 0 {
			return limits, unknown, fmt.Errorf("%s needs a number", name)
		}
		// A runner may report a clock that has just run out as negative.
		n, err := strconv.ParseInt(args[0], 10, 64)
		if err != nil || n < 0 && (name == "depth" || name == "nodes") {
			return limits, unknown, fmt.Errorf("%s must be a whole number from 0, not %q", name, args[0])
		}
		span := time.Duration(max(0, min(n, math.MaxInt32))) * time.Millisecond
		switch name {
		case "movetime":
			limits.Time = max(span, time.Millisecond)
		case "depth":
			limits.Depth = int(max(1, min(n, search.MaxDepth)))
		case "nodes":
			limits.Nodes = max(1, n)
		default:
			clocks[name] = span
		}
	}

	own := "p" + strconv.Itoa(p.Turn()+1)
	if clock, ok := clocks[own+"time"]; ok {
		if share := shareOfClock(p, clock, clocks[own+"inc"]); limits.Time == 0 || share < limits.Time {
			limits.Time = share
		}
	}
	return limits, unknown, nil
}

// shareOfClock spreads the clock over the mover's moves, leaning to the early ones, which decide games.
func shareOfClock(p *split.Position, clock, increment time.Duration) time.Duration {
	const lag = 20 * time.Millisecond
	moves := p.TilesLeft()/p.Players() + max(0, p.Rules().Stack-p.Held(p.Turn()))*2/3 + 2
	usable := clock - lag
	return max(time.Millisecond, min(usable/2, usable/time.Duration(moves)+increment*3/4))
}
