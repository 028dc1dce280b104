package play

import (
	"context"
	"runtime"
	"slices"

	"colony/ai/player"
	"colony/core/split"
)

// Grade says how bad a move was.
type Grade int

// The grades, by the hexes lost: none, one, two or three, and more.
const (
	Sound Grade = iota
	Slip
	Mistake
	Blunder
)

// String returns the grade in the user's language.
func (g Grade) String() string {
	return [...]string{tr.T("Sound"), tr.T("Slip"), tr.T("Mistake"), tr.T("Blunder")}[g]
}

// Remark is what a review says about one position and the move made in it.
type Remark struct {
	Index  int        // of the position in its game
	Lead   float64    // of the seat under review, in hexes, under best play from here
	Better split.Move // the best move
	Lost   int        // how many hexes worse the move that was made is; 0 inside the noise
	// Before and After are the mover's likeliest result after the best move and after the one made:
	// 1 a win, 0 a draw, -1 a loss.
	Before, After int
	Proven        bool // both are
}

// Grade grades the move that was made. One that threw away a result is at least a mistake.
func (r Remark) Grade() Grade {
	grade := [...]Grade{Sound, Slip, Mistake, Mistake, Blunder}[min(r.Lost, 4)]
	if r.ThrewAway() {
		return max(grade, Mistake)
	}
	return grade
}

// ThrewAway reports whether the move gave up a win or a draw.
func (r Remark) ThrewAway() bool { return r.Lost > 0 && r.After < r.Before }

// RemarkOn returns the verdict in an analysis, without an index or a lead.
func RemarkOn(a player.Analysis) Remark {
	likeliest := func(r *player.Report) int { return 1 - slices.Index(r.WDL[:], slices.Max(r.WDL[:])) }
	best := &a.Best[0]
	remark := Remark{Better: best.Move, Lost: a.Lost(), Before: likeliest(best), After: likeliest(best)}
	if a.Played != nil {
		remark.After, remark.Proven = likeliest(a.Played), best.Proven && a.Played.Proven
	}
	return remark
}

// Reviewer judges each move of a game, and then its last position. The game must not change meanwhile.
type Reviewer struct {
	Analyser Analyser
	Game     *Game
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
	results, idle := make(chan chan result, r.Game.Len()+1), make(chan struct{}, min(runtime.GOMAXPROCS(0), mostWorkers))
	go func() {
		defer close(results)
		for n := first; n <= r.Game.Len() && ctx.Err() == nil; n++ {
			idle <- struct{}{}
			pending := make(chan result, 1)
			results <- pending
			go func() {
				remark, err := r.remark(ctx, n)
				pending <- result{remark, err}
				<-idle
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
	analysis, err := r.Analyser.Judge(ctx, *p, played)
	if err != nil {
		return remark, err
	}
	remark = RemarkOn(analysis)
	remark.Index = n
	switch score := analysis.Best[0].Score; {
	case p.Turn() == r.Seat:
		remark.Lead = score
	case p.Players() == 2:
		remark.Lead = -score
	case p.Phase() != split.Building: // among more seats, one's lead is not another's loss
		remark.Lead, err = r.lead(ctx, *p)
	}
	return remark, err
}

func (r Reviewer) lead(ctx context.Context, p split.Position) (float64, error) {
	pl, err := r.Analyser.player(true)
	if err != nil {
		return 0, err
	}
	return pl.Lead(ctx, p, r.Seat, player.Limits{Nodes: 1 + r.Analyser.limits(&p).Nodes/4})
}
