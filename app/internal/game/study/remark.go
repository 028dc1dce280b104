package study

import (
	"cmp"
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

// Remark is what a review says about one position and the move made in it. All of it rests on one finding,
// the best founded so far.
type Remark struct {
	Index  int        // of the position in its game
	Lead   float64    // of the seat under review, in hexes, under best play from here
	Better split.Move // the best move
	Lost   int        // how many hexes worse the move that was made is; 0 inside the noise
	// Before and After are the mover's likeliest result after the best move and after the one made:
	// 1 a win, 0 a draw, -1 a loss.
	Before, After int
	Proven        bool // both are
	Withdrawn     bool // a shallower search blamed the move
	Refutation    *Refutation

	basis Finding
	hint  split.Move // which is never blamed
	// ownLead is the lead by a search from the seat under review. Among more than two, it is not the mover's loss.
	ownLead float64
}

// RemarkOn returns the verdict in a finding, without an index or a lead.
func RemarkOn(f Finding) Remark {
	r := Remark{hint: f.Best[0].Move}
	r.setBasis(f)
	return r
}

func (r *Remark) setBasis(f Finding) {
	likeliest := func(r *player.Report) int { return 1 - slices.Index(r.WDL[:], slices.Max(r.WDL[:])) }
	best := &f.Best[0]
	r.basis, r.Better, r.Refutation = f, best.Move, nil
	r.Lost, r.Before, r.After, r.Proven = 0, likeliest(best), likeliest(best), false
	if f.Played != nil && f.Played.Move != r.hint {
		r.Lost, r.Refutation = f.Lost(), f.Refutation
		r.After, r.Proven = likeliest(f.Played), best.Proven && f.Played.Proven
	}
}

// Revise takes up another finding about the position, if that is better founded. The better move and the
// refutation stay as long as they hold, so that the words do not change while they are read.
func (r *Remark) Revise(p *split.Position, seat int, f Finding) {
	if !f.outweighs(&r.basis) {
		return
	}
	old := *r
	r.setBasis(f)
	r.Withdrawn = r.Lost == 0 && (old.Lost > 0 || old.Withdrawn)
	if old.Lost > 0 && r.Lost > 0 && old.Proven == r.Proven && f.asGood(old.Better) {
		r.Better, r.Refutation = old.Better, old.Refutation
	}
	r.setLead(p, seat)
}

func (r *Remark) setLead(p *split.Position, seat int) {
	switch movers := r.basis.Best[0].Score; {
	case p.Turn() == seat:
		r.Lead = movers
	case p.Players() == 2:
		r.Lead = -movers
	default: // nobody leads by more than the mover trails
		r.Lead = min(r.ownLead, -movers)
	}
}

// Align returns what to show beside the remark: the moves that it rests on, and then those of a live
// analysis, which may be nil. A shallower search never rates a move above a deeper one's best.
func (r *Remark) Align(live *Finding) *Finding {
	if r.basis.Best == nil {
		return live
	}
	f := r.basis
	f.Best = slices.Clone(f.Best)
	if live == nil {
		return &f
	}
	f.Final, f.Trap = f.Final || live.Final, cmp.Or(f.Trap, live.Trap)
	for _, other := range live.Best {
		same := slices.IndexFunc(f.Best, func(known player.Report) bool { return sameSlide(known.Move, other.Move) })
		if f.Played != nil && other.Move == f.Played.Move {
			other = *f.Played
		}
		if last := &f.Best[len(f.Best)-1]; other.Score > last.Score || other.Prospect > last.Prospect {
			other.Score, other.Prospect, other.WDL = last.Score, last.Prospect, last.WDL
			other.Proven, other.Exact = false, false
		}
		if same < 0 && len(f.Best) < LiveLines {
			f.Best = append(f.Best, other)
		}
	}
	return &f
}

func sameSlide(a, b split.Move) bool {
	a.Pieces = b.Pieces
	return a == b
}

// Grade grades the move that was made. One that threw away a result is at least a mistake.
func (r Remark) Grade() Grade {
	grade := [...]Grade{Sound, Slip, Mistake, Mistake, Blunder}[min(r.Lost, 4)]
	if r.ThrewAway() {
		return max(grade, Mistake)
	}
	return grade
}

// Proof returns "win", "draw" or "loss" for the mover after the move that was made, or "" unless both that
// and the best move are proven.
func (r Remark) Proof() string {
	if r.basis.Played == nil || r.basis.proofs() < 2 {
		return ""
	}
	return r.basis.Played.Proof()
}

// ThrewAway reports whether the move gave up a win or a draw.
func (r Remark) ThrewAway() bool { return r.Lost > 0 && r.After < r.Before }

// Verdict says in a sentence what was wrong with the move, or returns "" if nothing is known to be.
func (r Remark) Verdict() string {
	switch {
	case r.Withdrawn:
		return tr.T("A deeper search finds no fault with this move, so its verdict is withdrawn.")
	case r.Lost == 0:
		return ""
	case !r.ThrewAway():
		return tr.N("It lost %d hex.", "It lost %d hexes.", r.Lost)
	case r.Before > 0 && r.Proven:
		return tr.T("It threw away a win.")
	case r.Before > 0:
		return tr.T("It probably threw away a win.")
	case r.Proven:
		return tr.T("It threw away a draw.")
	}
	return tr.T("It probably threw away a draw.")
}
