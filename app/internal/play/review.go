package play

import (
	"context"
	"math"
	"slices"
	"time"

	"colony/ai/player"
	"colony/core/split"
)

// Grade says how bad a move was.
type Grade int

// The grades, by the hexes lost: under one, one, two or three, and more.
const (
	Sound Grade = iota
	Slip
	Mistake
	Blunder
)

// Remark is what a review says about one position and the move made in it.
type Remark struct {
	Index  int        // of the position in its game
	Lead   float64    // of the seat under review, in hexes, under best play from here
	Better split.Move // the best move
	Lost   int        // how many hexes worse the move that was made is
}

// Grade grades the move that was made.
func (r Remark) Grade() Grade {
	return [...]Grade{Sound, Slip, Mistake, Mistake, Blunder}[min(r.Lost, 4)]
}

// Reviewer judges the placements and splits of a game, and then its last position.
type Reviewer struct {
	Engine  Engine
	Game    *Game
	Seat    int // whose lead the remarks give
	PerMove time.Duration

	reports map[int][]player.Report
}

// Run hands over each remark as it is made, in the order of play. It goes on after those already made.
func (r *Reviewer) Run(ctx context.Context, made []Remark, found func(Remark)) (err error) {
	r.reports = map[int][]player.Report{}
	last := Remark{Index: -1}
	if len(made) > 0 {
		last = made[len(made)-1]
	}
	for n := last.Index + 1; n <= r.Game.Len(); n++ {
		if r.Game.At(n).Phase() == split.Building {
			continue
		}
		if last, err = r.remark(ctx, n, last.Lead); err != nil || ctx.Err() != nil {
			return err
		}
		found(last)
	}
	return nil
}

func (r *Reviewer) remark(ctx context.Context, n int, leadBefore float64) (Remark, error) {
	p := r.Game.At(n)
	remark := Remark{Index: n, Lead: leadBefore}
	if p.Over() {
		remark.Lead = float64(p.Standing(r.Seat).Lead)
		return remark, nil
	}
	reports, err := r.analyse(ctx, n)
	if err != nil || len(reports) == 0 {
		return remark, err
	}
	best := reports[0]
	remark.Better = best.Move
	if p.Turn() == r.Seat {
		remark.Lead = best.Score
	} else if p.Players() == 2 {
		remark.Lead = -best.Score
	}
	if n == r.Game.Len() || r.Game.Move(n) == best.Move {
		return remark, nil
	}
	made, err := r.valueOfMove(ctx, n, reports)
	// Rounding down a little keeps the search's own wobble from being called a slip.
	remark.Lost = max(0, int(math.Floor(best.Score-made+0.25)))
	return remark, err
}

// valueOfMove returns the mover's lead after the move that was made in position n.
func (r *Reviewer) valueOfMove(ctx context.Context, n int, reports []player.Report) (float64, error) {
	mover, after := r.Game.At(n).Turn(), r.Game.At(n+1)
	if i := slices.IndexFunc(reports, func(rep player.Report) bool { return rep.Move == r.Game.Move(n) }); i >= 0 {
		return reports[i].Score, nil
	}
	if after.Over() {
		return float64(after.Standing(mover).Lead), nil
	}
	replies, err := r.analyse(ctx, n+1)
	switch {
	case len(replies) == 0 || after.Players() > 2 && after.Turn() != mover:
		return reports[0].Score, err // unknown, so no blame
	case after.Turn() == mover:
		return replies[0].Score, err
	}
	return -replies[0].Score, err
}

// analyse ranks only the best move between two, since the next position gives the value of any
// other. Among more seats one's lead is not another's loss, so every move is ranked.
func (r *Reviewer) analyse(ctx context.Context, n int) (reports []player.Report, err error) {
	if known, ok := r.reports[n]; ok {
		return known, nil
	}
	p, lines := r.Game.At(n), 1
	if p.Players() > 2 {
		lines = len(p.Moves())
	}
	r.reports[n], err = r.Engine.Analyse(ctx, *p, r.PerMove, lines)
	return r.reports[n], err
}
