package study

import (
	"context"
	"slices"

	"colony/ai/analysis"
	"colony/ai/player"
	"colony/core/split"
)

// playout follows a search's line, and then goes on with quick searches for every seat.
type playout struct {
	line      []split.Move
	moves     []split.Move
	positions []split.Position // before each move, and after the last
}

func newPlayout(p split.Position, line []split.Move) *playout {
	return &playout{line: line, positions: []split.Position{p}}
}

func (o *playout) last() *split.Position { return &o.positions[len(o.moves)] }

// searched reports whether the search's line has moves left.
func (o *playout) searched() bool { return len(o.moves) < len(o.line) && !o.last().Over() }

// advance makes one more move, unless the game is over.
func (o *playout) advance(ctx context.Context, pl *player.Player, limits player.Limits) error {
	p := o.last()
	var move split.Move
	switch {
	case p.Over():
		return nil
	case o.searched():
		move = o.line[len(o.moves)]
	default:
		best, err := analysis.Best(ctx, pl, *p, limits, 1)
		if err != nil {
			return err
		}
		move = best[0].Move
	}
	next, err := p.Play(move)
	if err == nil {
		o.moves, o.positions = append(o.moves, move), append(o.positions, next)
	}
	return err
}

// firstReply returns the index of the first move of a rival, or 0 if none moves.
func (o *playout) firstReply() int {
	rivals := func(p split.Position) bool { return p.Turn() != o.positions[0].Turn() }
	return max(0, slices.IndexFunc(o.positions[:len(o.moves)], rivals))
}

// shutIn returns the stacks that have come to lack room by position n: the first mover's own, or the rivals'.
func (o *playout) shutIn(n int, own bool) []split.Stack {
	start := &o.positions[0]
	already := ShutIn(start)
	return slices.DeleteFunc(ShutIn(&o.positions[n]), func(s split.Stack) bool {
		return (s.Seat == start.Turn()) != own || slices.Contains(already, s)
	})
}

// demonstration returns the fewest moves after which as many of those pieces are shut in as at the end.
func (o *playout) demonstration(own bool) Demonstration {
	n, most := 1, spare(o.shutIn(len(o.moves), own))
	for spare(o.shutIn(n, own)) < most {
		n++
	}
	return Demonstration{o.moves[:n], o.shutIn(n, own)}
}

// origin traces the stack that loses most in a demonstration back to position first, or to its placement.
// It returns the position that it got to, and the stack there.
func (o *playout) origin(d Demonstration, first int) (n int, stack split.Stack) {
	at := slices.MaxFunc(d.ShutIn, func(a, b split.Stack) int { return a.Pieces - b.Pieces }).At
	for n = len(d.Moves); n > first && d.Moves[n-1] != split.Place(at); n-- {
		if move := d.Moves[n-1]; move.Phase == split.Splitting && move.To == at {
			at = move.From
		}
	}
	stack, _ = o.positions[n].StackAt(at)
	return n, stack
}

// ShutIn returns the stacks with more pieces than they have room for, each less the pieces that may still leave.
func ShutIn(p *split.Position) (stacks []split.Stack) {
	for _, s := range p.Stacks() {
		cell, _ := p.Field().Cell(s.At)
		s.Pieces -= min(s.Pieces-1, p.Field().Room(cell, p.Free(), s.Pieces-1))
		if s.Pieces > 1 {
			stacks = append(stacks, s)
		}
	}
	return stacks
}

// ShutInAfter returns the stacks that end with pieces to spare after a line, or nil if it does not end the game.
func ShutInAfter(p split.Position, line []split.Move) []split.Stack {
	for _, move := range line {
		next, err := p.Play(move)
		if err != nil {
			return nil
		}
		p = next
	}
	if !p.Over() {
		return nil
	}
	return ShutIn(&p)
}

// spare counts the pieces beyond the one that holds each stack's hex.
func spare(stacks []split.Stack) (pieces int) {
	for _, s := range stacks {
		pieces += s.Pieces - 1
	}
	return pieces
}
