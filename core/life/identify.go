package life

import "context"

// Kind is what a pattern does in the long run.
type Kind string

// The kinds.
const (
	StillLife  Kind = "still life"
	Oscillator Kind = "oscillator"
	Spaceship  Kind = "spaceship"
	Dies       Kind = "dies"
	Unknown    Kind = "unknown" // it did not repeat within the limit
)

// Identity describes the cycle that a pattern is in, or falls into.
type Identity struct {
	Kind    Kind
	Period  int
	DX, DY  int64  // the displacement in one period
	After   int    // the generations before the cycle begins or the pattern dies; for Unknown, those tried
	Apgcode string // its name in Catagolue; empty for rules of several states, bounded grids and giants
}

// DefaultIdentifyLimit is a number of generations that suffices for all but the slowest patterns.
const DefaultIdentifyLimit = 20_000

// identifyBudget ends the search early for large patterns. It is in nanoseconds, as estimated.
const identifyBudget = 1e9

// countCost is what it takes to count the cells of a tile.
const countCost = 15

// Identify runs a copy of u for up to limit generations to see whether it repeats. It gives up
// sooner on a large pattern, after a few seconds' work.
func Identify(ctx context.Context, u *Universe, limit int) (Identity, error) {
	start := u.Clone()
	start.options.Progress = nil
	if start.rule.Marked() && !start.hasBoundary() { // no other mark affects the living cells
		if err := start.SetRule(start.rule.Unmarked()); err != nil {
			return Identity{}, err
		}
	}
	if !start.toTiles() {
		return Identity{Kind: Unknown}, nil
	}
	start.options.Engine, start.options.Threads = Tiles, 1 // threads would be started anew for each generation
	id, err := findCycle(ctx, start, limit)
	if err != nil || id.Kind == Unknown || id.Kind == Dies {
		return id, err
	}

	// Two copies that are a period apart first agree where the cycle begins.
	ahead := start.Clone()
	if err := ahead.Step(ctx, uint64(id.Period)); err != nil {
		return Identity{}, err
	}
	for ; ; id.After++ {
		if _, same := withCount(start).matches(withCount(ahead)); same {
			break
		}
		if err := stepBoth(ctx, start, ahead); err != nil {
			return Identity{}, err
		}
	}
	id.Apgcode, err = apgcode(ctx, start, id)
	return id, err
}

func stepBoth(ctx context.Context, a, b *Universe) error {
	if err := a.Step(ctx, 1); err != nil {
		return err
	}
	return b.Step(ctx, 1)
}

// findCycle compares each generation with the first, and with one that is renewed at every power
// of two (Brent's method).
func findCycle(ctx context.Context, start *Universe, limit int) (Identity, error) {
	u, first := start.Clone(), withCount(start)
	saved, savedAt := first, 0
	var spent float64
	for now, generation := first, 0; ; {
		if now.population == 0 || u.rule.Marked() && u.Population().Sign() == 0 {
			return Identity{Kind: Dies, After: generation}, nil
		}
		spent += u.cells.BlockCount() * (u.rule.kernel.Cost() + countCost)
		if generation >= limit || spent > identifyBudget {
			return Identity{Kind: Unknown, After: generation}, nil
		}
		if err := u.Step(ctx, 1); err != nil {
			return Identity{}, err
		}
		now, generation = withCount(u), generation+1
		if moved, same := first.matches(now); same {
			return cycle(generation, moved), nil
		}
		if moved, same := saved.matches(now); same {
			return cycle(generation-savedAt, moved), nil
		}
		if generation&(generation-1) == 0 {
			saved, savedAt = withCount(u.Clone()), generation
		}
	}
}

func cycle(period int, moved Point) Identity {
	id := Identity{Kind: Oscillator, Period: period, DX: moved.X, DY: moved.Y}
	if moved != (Point{}) {
		id.Kind = Spaceship
	} else if period == 1 {
		id.Kind = StillLife
	}
	return id
}

// counted is a universe with its number of occupied cells, which tells most generations apart at little cost.
type counted struct {
	*Universe
	population int64
}

func withCount(u *Universe) counted { return counted{u, u.Occupied().Int64()} }

// matches reports whether b is a but for its position, and how far it has moved.
func (a counted) matches(b counted) (moved Point, same bool) {
	if a.population != b.population || a.rule.kernel.Alternates() && a.generation.Bit(0) != b.generation.Bit(0) {
		return Point{}, false
	}
	from, _ := a.Bounds()
	to, _ := b.Bounds()
	moved = Point{to.Min.X - from.Min.X, to.Min.Y - from.Min.Y}
	// Moving toward an edge, a pattern has not repeated until it comes round again.
	size := a.rule.topology.size
	if from.Max.Add(moved) != to.Max || size[0] != 0 && moved.X != 0 || size[1] != 0 && moved.Y != 0 {
		return Point{}, false
	}
	for cell, state := range a.Cells(from) {
		if b.Get(cell.Add(moved)) != state {
			return Point{}, false
		}
	}
	return moved, true
}
