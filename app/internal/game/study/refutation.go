package study

import (
	"context"
	"slices"

	"colony/ai/analysis"
	"colony/ai/player"
	"colony/app/internal/game/play"
	"colony/core/hex"
	"colony/core/split"
)

// Refutation is the play that punishes a move, and what it costs.
type Refutation struct {
	// Line begins with the move, and ends once the cost is on the board.
	Line Demonstration
	// Missed begins with the better move. It has moves only if that would have shut in a rival's pieces.
	Missed Demonstration

	cost   cost
	names  map[hex.Hex]string // on the finished field
	after  split.Move         // the move of the line after which the cost is told
	stack  split.Stack        // the one that is shut in, or gets away
	exits  int                // that it has then
	amount int                // of pieces, or of hexes of territory
	ending string             // the final scores
}

// Demonstration is a line of play, and the stacks that it leaves without room.
type Demonstration struct {
	Moves []split.Move
	// ShutIn has one piece more on each hex than is lost there, as at the end of a game.
	ShutIn []split.Stack
}

// cost is the kind of harm that a refutation shows.
type cost int

const (
	unseen cost = iota
	shutIn
	escape
	finalScore
	lostTerritory
)

// refute explains why the played move lost hexes. It plays on after that move and after the best one, until the
// pieces that are shut in account for the difference. It returns nil if there is nothing to play out.
func (a Analyser) refute(ctx context.Context, p split.Position, found analysis.Analysis) (*Refutation, error) {
	const mostRounds = 8
	if found.Lost() == 0 || p.TilesLeft() > 1 {
		return nil, nil
	}
	pl, err := a.player(true)
	if err != nil {
		return nil, err
	}
	a.deeper = false // the depth is in the lines that were found
	limits := player.Limits{Nodes: 1 + a.limits(&p).Nodes/int64(4*p.Players())}
	played, best := newPlayout(p, found.Played.Line), newPlayout(p, found.Best[0].Line)
	for n := 0; n < mostRounds*p.Players() || played.searched() || best.searched(); n++ {
		if own, rivals := compare(played, best); own+rivals >= found.Lost() && !played.searched() && !best.searched() {
			break
		}
		for _, line := range []*playout{played, best} {
			if err := line.advance(ctx, pl, limits); err != nil || ctx.Err() != nil {
				return nil, err
			}
		}
	}
	return refutationOf(played, best), nil
}

// compare returns how many more of the mover's pieces are shut in after the played move, and how many fewer of
// the rivals'.
func compare(played, best *playout) (own, rivals int) {
	own = spare(played.shutIn(len(played.moves), true)) - spare(best.shutIn(len(best.moves), true))
	return own, spare(best.shutIn(len(best.moves), false)) - spare(played.shutIn(len(played.moves), false))
}

func refutationOf(played, best *playout) *Refutation {
	start, end, reply := &played.positions[0], played.last(), played.firstReply()
	r := &Refutation{after: played.moves[reply], names: end.Field().Names()}
	r.Line.Moves = played.moves[:reply+1]
	own, rivals := compare(played, best)
	switch plain := !start.HasVariant(); { // a variant may not score hexes
	case plain && own > 0 && own >= rivals:
		r.showShutIn(played, reply)
	case plain && rivals > 0 && start.Phase() == split.Splitting:
		r.showEscape(played, best, reply)
	case end.Over():
		r.cost, r.Line.Moves, r.ending = finalScore, played.moves, play.Scores(end)
	case start.Phase() == split.Splitting:
		was, is := territoryOf(start, start.Turn()), territoryOf(&played.positions[reply+1], start.Turn())
		if is.rivals > was.rivals {
			r.cost, r.amount = lostTerritory, is.rivals-was.rivals
		}
	}
	return r
}

func (r *Refutation) showShutIn(played *playout, reply int) {
	r.cost, r.Line = shutIn, played.demonstration(true)
	n, stack := played.origin(r.Line, min(reply+1, len(r.Line.Moves)))
	cell, _ := played.positions[n].Field().Cell(stack.At)
	r.after, r.stack = played.moves[n-1], stack
	r.exits, r.amount = exits(&played.positions[n], cell), spare(r.Line.ShutIn)
}

func (r *Refutation) showEscape(played, best *playout, reply int) {
	r.cost, r.Missed = escape, best.demonstration(false)
	_, r.stack = best.origin(r.Missed, 0)
	flight := slices.IndexFunc(played.moves, func(m split.Move) bool { return m.From == r.stack.At })
	r.Line.Moves, r.amount = played.moves[:max(flight, reply)+1], spare(r.Missed.ShutIn)
}

// Explain says what the move costs, by the names of the hexes. It does not give the better move away.
func (r *Refutation) Explain(setup play.Setup) string {
	return r.explain(setup, play.Describe(r.after, r.names), r.names[r.stack.At])
}

// ExplainInNotation is Explain with coordinates.
func (r *Refutation) ExplainInNotation(setup play.Setup) string {
	return r.explain(setup, r.after.String(), r.stack.At.String())
}

// Mentions returns the hexes that the explanation names, as moves.
func (r *Refutation) Mentions() []split.Move {
	if r.cost == shutIn || r.cost == escape {
		return []split.Move{r.after, split.Place(r.stack.At)}
	}
	return []split.Move{r.after}
}

func (r *Refutation) explain(setup play.Setup, after, at string) string {
	stack := tr.T("the stack of %d on %s", r.stack.Pieces, at)
	if setup.IsYou(r.stack.Seat) {
		stack = tr.T("your stack of %d on %s", r.stack.Pieces, at)
	}
	switch r.cost {
	case shutIn:
		cause := tr.T("After %s %s runs short of room", after, stack)
		if r.exits == 0 {
			cause = tr.T("After %s %s has no exit", after, stack)
		} else if r.exits <= 2 {
			cause = tr.N("After %[2]s %[3]s has %[1]d exit", "After %[2]s %[3]s has %[1]d exits", r.exits, after, stack)
		}
		return cause + "; " + tr.N("%d piece ends up shut in.", "%d pieces end up shut in.", r.amount)
	case escape:
		return tr.T("Now %s gets away", stack) + "; " +
			tr.N("%d piece could have been shut in.", "%d pieces could have been shut in.", r.amount)
	case finalScore:
		return tr.T("After %s the game ends %s.", after, r.ending)
	case lostTerritory:
		return tr.N("After %[2]s a rival is first to %[1]d more hex.",
			"After %[2]s a rival is first to %[1]d more hexes.", r.amount, after)
	case unseen:
	}
	return tr.T("The best reply is %s.", after)
}
