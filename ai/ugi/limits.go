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

var clockWord = regexp.MustCompile(`^p[1-4](time|inc)$`)

// cutUnknownLimits takes out the words that other protocols have after "go", such as "movestogo 20".
func cutUnknownLimits(args []string) (known, unknown []string) {
	for i := 0; i < len(args); i++ {
		switch name := args[i]; {
		case name == "infinite":
			known = append(known, name)
		case name == "movetime" || name == "depth" || name == "nodes" || clockWord.MatchString(name):
			known = append(known, args[i:min(i+2, len(args))]...)
			i++
		default:
			unknown = append(unknown, name)
		}
	}
	return known, unknown
}

// parseLimits reads the known words after "go".
func parseLimits(p *split.Position, args []string) (player.Limits, error) {
	var limits player.Limits
	clocks := map[string]time.Duration{}
	for ; len(args) > 0; args = args[1:] {
		name := args[0]
		if name == "infinite" {
			limits.Infinite = true
			continue
		}
		args = args[1:]
		if len(args) == 0 {
			return limits, fmt.Errorf("%s needs a number", name)
		}
		// A runner may report a clock that has just run out as negative.
		n, err := strconv.ParseInt(args[0], 10, 64)
		if err != nil || n < 0 && (name == "depth" || name == "nodes") {
			return limits, fmt.Errorf("%s must be a whole number from 0, not %q", name, args[0])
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
	return limits, nil
}

// shareOfClock spreads the clock over the mover's moves, leaning to the early ones, which decide games.
func shareOfClock(p *split.Position, clock, increment time.Duration) time.Duration {
	const lag = 20 * time.Millisecond
	moves := p.TilesLeft()/p.Players() + max(0, p.Rules().Stack-p.Held(p.Turn()))*2/3 + 2
	usable := clock - lag
	return max(time.Millisecond, min(usable/2, usable/time.Duration(moves)+increment*3/4))
}
