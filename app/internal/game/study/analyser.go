package study

import (
	"cmp"
	"context"
	"slices"

	"colony/ai/analysis"
	"colony/ai/player"
	"colony/app/internal/game/play"
	"colony/app/internal/user/config"
	"colony/core/split"
)

// The positions that a verdict looks at. Tiles differ too little to be worth as many.
const (
	verdictNodes = 120_000
	tileNodes    = 10_000
)

// seatCost is about how much longer a game takes to review with so many seats: it has more moves, and each
// position has more stacks to measure.
var seatCost = [split.MaxPlayers + 1]int64{2: 1, 3: 4, 4: 6}

// LiveLines is how many different moves a deepening analysis ranks.
const LiveLines = 3

// Analyser asks the strongest built-in player about positions. Its methods may run at the same time.
type Analyser struct {
	Settings *config.Config
	// Nodes replaces the usual effort of a verdict, unless it is 0.
	Nodes  int64
	deeper bool
}

// Finding is an analysis of a position, and of the move that was played in it.
type Finding struct {
	analysis.Analysis
	Refutation *Refutation // nil unless that move lost hexes
	Effort     int64       // about how many nodes the best move was allowed
	Final      bool        // a deeper search would learn nothing
}

// outweighs reports whether a verdict is better founded on this finding than on another.
func (f *Finding) outweighs(other *Finding) bool {
	switch {
	case other.Best == nil || f.Played == nil && other.Played != nil:
		return false
	case f.proofs() != other.proofs():
		return f.proofs() > other.proofs()
	}
	return f.Effort > other.Effort
}

// proofs counts the proven ones among the best move and the played one.
func (f *Finding) proofs() (count int) {
	for _, r := range []*player.Report{&f.Best[0], f.Played} {
		if r != nil && r.Proven {
			count++
		}
	}
	return count
}

// asGood reports whether a move is among the best, and loses nothing against the first.
func (f *Finding) asGood(move split.Move) bool {
	i := slices.IndexFunc(f.Best, func(r player.Report) bool { return r.Move == move })
	return i >= 0 && (&analysis.Analysis{Best: f.Best, Played: &f.Best[i]}).Lost() == 0
}

// Judge returns the best move, and compares another with it unless that is nil. It is the one source of
// hints and of a review's verdicts. A new player searches a set number of nodes on one thread, so a
// position always gets the same answer.
func (a Analyser) Judge(ctx context.Context, p split.Position, played *split.Move) (f Finding, err error) {
	pl, err := a.player(true)
	if err != nil {
		return f, err
	}
	limits := a.limits(&p)
	f.Analysis, err = analysis.Study(ctx, pl, p, analysis.Query{Limits: limits, Lines: 1, Played: played})
	if err == nil {
		f.Effort = limits.Nodes
		f.Refutation, err = a.refute(ctx, p, f.Analysis)
	}
	return f, err
}

// Advise returns the best move and the reason for it.
func (a Analyser) Advise(ctx context.Context, p split.Position) (play.Advice, error) {
	found, err := a.Judge(ctx, p, nil)
	if err != nil {
		return play.Advice{}, err
	}
	return play.Advice{Report: found.Best[0], Reason: Reason(&p, found.Best[0])}, nil
}

// Deeper returns an analyser that takes several times as long.
func (a Analyser) Deeper() Analyser {
	a.deeper = true
	return a
}

func (a Analyser) limits(p *split.Position) player.Limits {
	const variantCost = 10 // a script makes each position about so much dearer
	nodes := cmp.Or(a.Nodes, verdictNodes/seatCost[p.Players()])
	switch {
	case p.HasVariant():
		nodes = 1 + nodes/variantCost
	case p.TilesLeft() > 1:
		nodes = min(nodes, tileNodes)
	}
	if a.deeper {
		nodes *= 4
	}
	return player.Limits{Nodes: nodes}
}

// Deepen hands over ever deeper analyses of the best slides, until the context ends or there is
// no more to learn. Those that may outweigh a verdict compare the played move, if there is one.
func (a Analyser) Deepen(ctx context.Context, p split.Position, played *split.Move, found func(Finding)) error {
	const firstNodes, tileLimit = 5000, 2_000_000
	const sharing = 5 // the other slides, their sizes and the trap leave the best move about a fifth of the nodes
	pl, err := a.player(false)
	for nodes, proven := int64(firstNodes), false; err == nil; nodes *= 3 {
		f := Finding{Effort: nodes / sharing}
		query := analysis.Query{
			Limits: player.Limits{Nodes: nodes}, Lines: LiveLines, BySlide: true, Trap: nodes > firstNodes,
		}
		deep := f.Effort > a.limits(&p).Nodes
		if deep || proven {
			query.Played = played
		}
		f.Analysis, err = analysis.Study(ctx, pl, p, query)
		if err == nil && f.Best[0].Proven && query.Played != played {
			proven = true // a proof outweighs a verdict at any depth, but only with the played move
			continue
		} else if err == nil {
			f.Refutation, err = a.refute(ctx, p, f.Analysis)
		}
		if err != nil || ctx.Err() != nil {
			break
		}
		spent := f.Best[len(f.Best)-1].Nodes
		exhausted := spent < nodes/100 || f.Best[0].Exact && spent < nodes/4
		f.Final = exhausted && deep || p.Phase() == split.Building && nodes > tileLimit
		found(f)
		if f.Final {
			break
		}
	}
	return err
}

// player returns a new player. A repeatable one has one thread, and a small table that is quick to make.
func (a Analyser) player(repeatable bool) (*player.Player, error) {
	settings, err := a.Settings.Player(config.Opponent{Level: player.Strongest})
	if err != nil {
		return nil, err
	}
	settings.Seed = 1
	if repeatable {
		settings.Threads, settings.HashMB = 1, 4
	}
	return player.New(settings)
}
