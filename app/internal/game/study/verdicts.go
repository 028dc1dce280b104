package study

import (
	"cmp"
	"slices"

	"colony/app/internal/game/play"
)

// Review is the verdicts on a game's own moves, as far as a [Reviewer] has come.
type Review struct {
	Game    *play.Game
	Seat    int      // whose lead the remarks give
	Remarks []Remark // one for each position
}

// NewReview returns an empty review, from the side of the first person.
func NewReview(game *play.Game) *Review {
	if people := game.People(); len(people) > 0 {
		return &Review{Game: game, Seat: people[0]}
	}
	return &Review{Game: game, Seat: game.Sides.Own}
}

// Done reports whether every position has its remark.
func (r *Review) Done() bool { return r.Game.Len() == 0 || len(r.Remarks) > r.Game.Len() }

// Blamed returns the remarks on people's moves that have or had a verdict, or on anyone's if no person played.
func (r *Review) Blamed() (remarks []Remark) {
	for _, remark := range r.Remarks {
		if (remark.Lost > 0 || remark.Withdrawn) && (len(r.Game.People()) == 0 || r.Game.PersonToMove(remark.Index)) {
			remarks = append(remarks, remark)
		}
	}
	return remarks
}

// Mistakes returns those whose verdict stands.
func (r *Review) Mistakes() []Remark {
	return slices.DeleteFunc(r.Blamed(), func(remark Remark) bool { return remark.Withdrawn })
}

// Puzzles returns the mistakes that threw away a win or a draw.
func (r *Review) Puzzles() []Remark {
	return slices.DeleteFunc(r.Blamed(), func(remark Remark) bool { return !remark.ThrewAway() })
}

// Worst returns the position of the worst mistake, of which there must be one. A move that changed the result
// is worse than any that only lost hexes.
func (r *Review) Worst() int {
	return slices.MaxFunc(r.Mistakes(), func(a, b Remark) int {
		return cmp.Or(cmp.Compare(a.Before-a.After, b.Before-b.After), cmp.Compare(a.Lost, b.Lost))
	}).Index
}

// Summary sums up the review. It praises only a game that was not lost.
func (r *Review) Summary() string {
	switch mistakes := len(r.Mistakes()); {
	case !r.Done():
		return tr.T("Looking at move %d of %d…", len(r.Remarks), r.Game.Len())
	case mistakes > 0:
		return tr.N("%d move lost hexes.", "%d moves lost hexes.", mistakes)
	case r.Game.Position().Standing(r.Seat).Result < 0:
		return tr.T("The review found no single move to blame.")
	}
	return tr.T("No move lost a hex. Well played!")
}
