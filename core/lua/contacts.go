package lua

import (
	glua "github.com/yuin/gopher-lua"

	"colony/core/hex"
	"colony/core/lua/internal/stdlib"
	"colony/core/split"
)

// openContacts defines the sums over the neighbours of a seat's stacks. In Lua such a loop takes
// several times as long as all the built-in features.
func (g *Game) openContacts() {
	g.positions.method("contacts", func(p *split.Position) glua.LValue {
		if g.state.VM().Get(3) == glua.LString("edge") {
			return number(edges(p.Field(), g.stacks(p, 2, 4)))
		}
		return number(g.sumOverContacts(p, split.Set.Len))
	})
	g.positions.method("contact_pieces", func(p *split.Position) glua.LValue {
		return number(g.sumOverContacts(p, func(touched split.Set) (pieces int) {
			for cell := range touched.All {
				pieces += p.Pieces(cell)
			}
			return pieces
		}))
	})
}

// sumOverContacts reads the arguments (seat, kind, height), and adds up what measure makes of each
// stack's neighbours of that kind.
func (g *Game) sumOverContacts(p *split.Position, measure func(touched split.Set) int) (sum int) {
	field, own, stacks := p.Field(), p.Owned(g.Seat(p, 2)), g.stacks(p, 2, 4)
	g.state.Spend(stacks.Len())
	var kind split.Set
	switch name := g.state.VM().Get(3); name {
	case glua.LString("rival"):
		kind = field.All().Without(p.Free()).Without(own)
	case glua.LString("own"):
		kind = own
	case glua.LString("free"):
		kind = p.Free()
	case glua.LString("edge"): // it holds no pieces
	default:
		g.state.Raise(`a contact is with "rival", "own", "free" or "edge", not %v`, stdlib.Describe(name))
	}
	for cell := range stacks.All {
		sum += measure(field.Neighbours(cell).And(kind))
	}
	return sum
}

// edges returns how many sides of the stacks face no hex of the field.
func edges(field *split.Field, stacks split.Set) (sides int) {
	for cell := range stacks.All {
		sides += int(hex.Directions) - field.Neighbours(cell).Len()
	}
	return sides
}
