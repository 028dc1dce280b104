package study

import (
	"context"
	"runtime"

	"colony/ai/analysis"
	"colony/ai/player"
	"colony/app/internal/game/play"
	"colony/core/split"
)

// Reviewer judges each move of a game, and then its last position. The game must not change meanwhile.
type Reviewer struct {
	Analyser Analyser
	Game     *play.Game
	Seat     int // whose lead the remarks give
}

// Run hands over the remarks from position first on, in the order of play. It judges several at once.
func (r Reviewer) Run(ctx context.Context, first int, found func(Remark)) error {
	const mostWorkers = 4
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	type result struct {
		Remark
		err error
	}
	results := make(chan chan result, r.Game.Len()+1)
	busy := make(chan struct{}, min(runtime.GOMAXPROCS(0), mostWorkers))
	go func() {
		defer close(results)
		for n := first; n <= r.Game.Len() && ctx.Err() == nil; n++ {
			busy <- struct{}{}
			pending := make(chan result, 1)
			results <- pending
			go func() {
				remark, err := r.remark(ctx, n)
				pending <- result{remark, err}
				<-busy
			}()
		}
	}()
	for pending := range results {
		next := <-pending
		if next.err != nil || ctx.Err() != nil {
			return next.err
		}
		found(next.Remark)
	}
	return nil
}

func (r Reviewer) remark(ctx context.Context, n int) (remark Remark, err error) {
	p := r.Game.At(n)
	switch {
	case p.Over():
		return Remark{Index: n, Lead: float64(p.Standing(r.Seat).Lead)}, nil
	case n < r.Game.First(): // nobody chose a dealt tile
		return Remark{Index: n, Better: r.Game.Move(n)}, nil
	}
	var played *split.Move
	if n < r.Game.Len() {
		played = new(r.Game.Move(n))
	}
	found, err := r.Analyser.Judge(ctx, *p, played)
	if err != nil {
		return remark, err
	}
	remark = RemarkOn(found)
	if p.Players() > 2 && p.Turn() != r.Seat && p.Phase() != split.Building {
		remark.ownLead, err = r.lead(ctx, *p)
	}
	remark.Index = n
	remark.setLead(p, r.Seat)
	return remark, err
}

func (r Reviewer) lead(ctx context.Context, p split.Position) (float64, error) {
	pl, err := r.Analyser.player(true)
	if err != nil {
		return 0, err
	}
	return analysis.Lead(ctx, pl, p, r.Seat, player.Limits{Nodes: 1 + r.Analyser.limits(&p).Nodes/4})
}
