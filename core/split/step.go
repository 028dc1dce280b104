package split

// Step is a placement or a split on a finished field. A placement has From equal to To.
// The zero Step is no move.
type Step struct {
	From, To Cell
	Pieces   uint8
}

// AppendSteps appends every legal placement or split. The splits along one path come together,
// from one piece upward.
func (p *Position) AppendSteps(steps []Step) []Step {
	if p.over || p.tilesLeft > 0 {
		return steps
	}
	first := len(steps)
	if p.owned[p.turn].Empty() {
		for c := range p.field.outer.And(p.free).All {
			steps = append(steps, Step{c, c, uint8(p.rules.Stack)})
		}
	}
	for from := range p.owned[p.turn].And(p.tall).All {
		for to := range p.Targets(from).All {
			for n := range p.pieces[from] - 1 {
				steps = append(steps, Step{from, to, n + 1})
			}
		}
	}
	if p.rules.Variant == nil {
		return steps
	}
	allowed := steps[:first]
	for _, s := range steps[first:] {
		if p.rules.Variant.Allows(p, p.MoveOf(s)) {
			allowed = append(allowed, s)
		}
	}
	return allowed
}

// Advance plays a step in place. The step must be one that [Position.AppendSteps] gave.
func (p *Position) Advance(s Step) {
	if s.From != s.To {
		left := p.pieces[s.From] - s.Pieces
		p.hash ^= stackHash(s.From, p.turn, p.pieces[s.From]) ^ stackHash(s.From, p.turn, left)
		if p.pieces[s.From] = left; left == 1 {
			p.tall = p.tall.Without(Only(s.From))
		}
	}
	p.last = s
	p.put(s.To, p.turn, s.Pieces)
	p.GiveTurn(int(p.turn) + 1)
}

// LastMove returns the move that led to the position. Of one that was read from text, only a last
// tile is known. It is no part of the hash.
func (p *Position) LastMove() (Move, bool) {
	laid := p.field.laid
	switch {
	case p.last != Step{}:
		return p.MoveOf(p.last), true
	case len(laid) >= TileSize && p.free == p.field.All():
		return Lay(Tile(laid[len(laid)-TileSize:]).sorted()), true
	}
	return Move{}, false
}

func (p *Position) put(c Cell, seat, pieces uint8) {
	cell := Only(c)
	p.pieces[c] = pieces
	p.owned[seat], p.free = p.owned[seat].Or(cell), p.free.Without(cell)
	if pieces > 1 {
		p.tall = p.tall.Or(cell)
	}
	p.hash ^= stackHash(c, seat, pieces)
}

func stackHash(c Cell, seat, pieces uint8) uint64 {
	return mix(uint64(c)<<16 | uint64(seat)<<8 | uint64(pieces))
}

// GiveTurn hands the move to the first seat, from the given one round the table, that has one.
// If none has, the game is over. Play never needs it; analysis that skips a turn does.
func (p *Position) GiveTurn(first int) {
	p.over = false
	for range p.rules.Players {
		if first >= p.rules.Players {
			first = 0
		}
		if p.turn = uint8(first); p.canMove() {
			return
		}
		first++
	}
	p.over = true
}

func (p *Position) canMove() bool {
	switch own := p.owned[p.turn]; {
	case p.rules.Variant != nil:
		return p.variantAllowsAMove()
	case p.tilesLeft > 0:
		return true
	case own.Empty():
		return p.field.outer.Meets(p.free)
	default:
		return p.field.Around(own.And(p.tall)).Meets(p.free)
	}
}

// variantAllowsAMove stops at the first move allowed, since each question may run a script.
func (p *Position) variantAllowsAMove() bool {
	asked := *p // the variant makes its argument escape, which plain rules should not pay for
	if p.tilesLeft > 0 {
		return len(asked.legalTiles()) > 0
	}
	plainRules, plain := *p.rules, *p
	plainRules.Variant, plain.rules = nil, &plainRules
	for _, s := range plain.AppendSteps(nil) {
		if p.rules.Variant.Allows(&asked, p.MoveOf(s)) {
			return true
		}
	}
	return false
}
