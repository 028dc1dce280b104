package play

import (
	"context"

	"colony/ai/player"
	"colony/app/internal/config"
	"colony/core/split"
)

// The positions that a verdict looks at. Tiles differ too little to be worth as many.
const (
	verdictNodes = 120_000
	tileNodes    = 10_000
)

// LiveLines is how many different moves a deepening analysis ranks.
const LiveLines = 3

// Analyser asks the strongest built-in player about positions. Its methods may run at the same time.
type Analyser struct {
	Settings *config.Config
	// Nodes replaces the usual effort of a verdict, unless it is 0.
	Nodes int64
}

// Judge returns the best move, and compares another with it unless that is nil. It is the one source of
// hints and of a review's verdicts. A new player searches a set number of nodes on one thread, so a
// position always gets the same answer.
func (a Analyser) Judge(ctx context.Context, p split.Position, played *split.Move) (player.Analysis, error) {
	pl, err := a.player(true)
	if err != nil {
		return player.Analysis{}, err
	}
	return pl.Study(ctx, p, player.Query{Limits: a.limits(&p), Lines: 1, Played: played})
}

// Deeper returns an analyser that takes several times as long.
func (a Analyser) Deeper() Analyser {
	a.Nodes = 4 * a.nodes()
	return a
}

func (a Analyser) nodes() int64 {
	if a.Nodes > 0 {
		return a.Nodes
	}
	return verdictNodes
}

func (a Analyser) limits(p *split.Position) player.Limits {
	const variantCost = 10 // a script makes each position about so much dearer
	switch {
	case p.HasVariant():
		return player.Limits{Nodes: 1 + a.nodes()/variantCost}
	case p.Phase() == split.Building && p.TilesLeft() > 1:
		return player.Limits{Nodes: min(a.nodes(), tileNodes)}
	}
	return player.Limits{Nodes: a.nodes()}
}

// Deepen hands over ever deeper analyses of the best slides, until the context ends or there is
// no more to learn. Those that are deeper than a verdict compare the played move, if there is one.
func (a Analyser) Deepen(ctx context.Context, p split.Position, played *split.Move, found func(Live)) error {
	const firstNodes, tileLimit = 5000, 2_000_000
	pl, err := a.player(false)
	for nodes := int64(firstNodes); err == nil; nodes *= 3 {
		query := player.Query{Limits: player.Limits{Nodes: nodes}, Lines: LiveLines, BySlide: true, Trap: nodes > firstNodes}
		if nodes > 2*a.nodes() {
			query.Played = played
		}
		live := Live{Nodes: nodes}
		if live.Analysis, err = pl.Study(ctx, p, query); err != nil || ctx.Err() != nil {
			break
		}
		spent := live.Best[len(live.Best)-1].Nodes
		exhausted := spent < nodes/100 || live.Best[0].Exact && spent < nodes/4
		live.Final = exhausted && nodes > 2*a.nodes() || p.Phase() == split.Building && nodes > tileLimit
		if found(live); live.Final {
			break
		}
	}
	return err
}

// Live is one stage of an analysis that deepens.
type Live struct {
	player.Analysis
	Nodes int64 // the stage's limit
	Final bool
}

// player returns a new player. A repeatable one has one thread, and a small table that is quick to make.
func (a Analyser) player(repeatable bool) (*player.Player, error) {
	settings, err := a.Settings.Player(config.Opponent{Level: player.Strongest})
	if err != nil {
		return nil, err
	}
	if settings.Seed = 1; repeatable {
		settings.Threads, settings.HashMB = 1, 4
	}
	return player.New(settings)
}
