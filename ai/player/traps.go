package player

import (
	"math"
	"slices"

	"colony/ai/internal/expectimax"
	"colony/ai/internal/search"
	"colony/core/split"
)

// rootEdges is the most steps that expectimax compares.
const rootEdges = 32

// SetTrap returns the safe step with the best expected result against the rivals at hand. If the position is solved,
// every one of the steps is known to keep its result.
func (t *Search) SetTrap(steps []split.Step, solved bool) Report {
	ranking := t.Rank(steps, search.Request{Depth: t.Depth, Lines: 1}, t.Budget.Part(soundShare))
	sound := ranking.Best[0]
	steps = slices.DeleteFunc(slices.Clone(steps), func(s split.Step) bool { return s == sound.Step })
	g := guard{
		Search: t, safe: map[split.Step]bool{sound.Step: true}, floor: sound.Score.Less(t.settings.Level.Risk),
		depth: max(2, ranking.Depth-1), // one level less saves most of the time, but the reply must always be seen
	}
	if solved {
		g.floor = -search.Infinity
	}

	t.beginTree(t.Position.Turn(), t.Position.Players())
	root := t.tree.Root(t.Position, slices.Insert(steps, 0, sound.Step), rootEdges, t.Budget)
	// The guard looks at the leader after each slice, so that little is spent on a step that it will refuse.
	for _, share := range treeSlices {
		more := root.Grow(visitsFor(t.Depth), t.Budget.Part(share))
		ranking.Best[0].Step = g.firstSafe(root, sound.Step)
		if !more && root.Ranked()[0].Step == ranking.Best[0].Step {
			break
		}
	}
	return t.ReportOf(ranking, 0)
}

// visitsFor returns the size of a tree that takes about as long as the sound search does for a depth.
func visitsFor(depth int) int { return int(min(math.MaxInt32, 10*math.Pow(5.0/3, float64(depth)))) }

// guard lets the sound search refuse a trap that would cost too much against an equal.
type guard struct {
	*Search
	floor search.Score
	depth int
	safe  map[split.Step]bool
}

// firstSafe returns the best step of the root that is known to be safe, and drops the better ones that are not. A
// step whose check does not end in time is passed over.
func (g *guard) firstSafe(root *expectimax.Root, fallback split.Step) split.Step {
	s := g.Searcher(g.Position.Turn(), g.Budget)
	for _, ranked := range root.Ranked() {
		if g.safe[ranked.Step] || g.floor == -search.Infinity {
			return ranked.Step
		}
		if g.Budget.Spent() {
			continue
		}
		switch score, finished := s.After(g.Position, ranked.Step, g.depth, g.floor-1, g.floor); {
		case !finished:
		case score >= g.floor:
			g.safe[ranked.Step] = true
			return ranked.Step
		default:
			root.Drop(ranked.Step)
		}
	}
	return fallback
}
