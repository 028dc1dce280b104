package player

import (
	"errors"
	"fmt"
	"time"

	"colony/ai/internal/search"
	"colony/core/message"
)

// Level says how well a player plays.
type Level struct {
	// TimeMS is the time for a move, in milliseconds, where the caller sets no limit.
	TimeMS int `toml:"time_ms"`
	// Depth is the most moves that it looks ahead, or 0 for no limit.
	Depth int `toml:"depth"`
	// Noise is by how many hexes it typically misjudges a move.
	Noise float64 `toml:"noise"`
	// Oversight is the chance of not noticing a long slide, its own or a rival's.
	Oversight float64 `toml:"oversight"`
	// Intuition scales the weight of the feature of that name: the value network. Above 0 the policy
	// network picks the moves that the search looks at, after the first.
	Intuition float64 `toml:"intuition"`
	// PlansField chooses tiles by the field network, for the rival at hand. Otherwise they are laid snugly.
	PlansField bool `toml:"plans_field"`
	// Solves plays endgames exactly.
	Solves bool `toml:"solves"`
	// SetsTraps picks, among safe moves, the one after which a rival is likeliest to err: expectimax
	// against the opponent model.
	SetsTraps bool `toml:"sets_traps"`
	// Risk is how much a trap may cost against an equal, on a scale from -1 (loss) to 1 (win).
	Risk float64 `toml:"risk"`
	// MultiPlayer is the multi-player search for three or four seats: "paranoid" (or empty), "best-reply" or "maxn".
	MultiPlayer string `toml:"crowd"`
}

// limits returns the given limits, or the level's time if there are none.
func (l Level) limits(given Limits) Limits {
	if given == (Limits{}) {
		given.Time = time.Duration(l.TimeMS) * time.Millisecond
	}
	return given
}

// Validate names every value that is out of range.
func (l Level) Validate() error {
	const hour = 3_600_000
	var algorithmErr error
	switch search.MultiPlayer(l.MultiPlayer) {
	case "", search.Paranoid, search.BestReply, search.MaxN:
	default:
		algorithmErr = fmt.Errorf("crowd must be %q, %q or %q, not %q", search.Paranoid, search.BestReply, search.MaxN,
			l.MultiPlayer)
	}
	return errors.Join(
		checkRange("time_ms", l.TimeMS, 1, hour),
		checkRange("depth", l.Depth, 0, search.MaxDepth),
		checkRange("noise", l.Noise, 0, 10),
		checkRange("oversight", l.Oversight, 0, 1),
		checkRange("intuition", l.Intuition, 0, 1),
		checkRange("risk", l.Risk, 0, 2),
		algorithmErr,
	)
}

func checkRange[Number int | float64](name string, value, least, most Number) error {
	if value >= least && value <= most {
		return nil
	}
	return message.New("%s must be from %v to %v, not %v", name, least, most, value)
}
