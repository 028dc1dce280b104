package lua

import (
	glua "github.com/yuin/gopher-lua"

	"colony/core/hex"
	"colony/core/split"
)

// openPositions defines what every script may ask of a position. None of it consults a variant, so
// a variant's hook cannot end up calling itself.
func (g *Game) openPositions() {
	c := newClass(g.state, "position", (*split.Position).String)
	g.positions = c
	c.members["players"] = func(p *split.Position) glua.LValue { return number(p.Players()) }
	c.members["turn"] = func(p *split.Position) glua.LValue { return number(p.Turn() + 1) }
	c.members["phase"] = func(p *split.Position) glua.LValue { return glua.LString(p.Phase().String()) }
	c.members["tiles_left"] = func(p *split.Position) glua.LValue { return number(p.TilesLeft()) }

	c.method("held", func(p *split.Position) glua.LValue { return number(p.Held(g.Seat(p, 2))) })
	c.method("herd", func(p *split.Position) glua.LValue { return number(p.Herd(g.Seat(p, 2))) })
	c.method("hexes", func(p *split.Position) glua.LValue { return List(g.state, p.Field().Hexes(), g.hex) })
	c.method("stacks", func(p *split.Position) glua.LValue { return g.cells(p, p.Owned(g.Seat(p, 2))) })

	c.method("has", g.isIn(func(p *split.Position) split.Set { return p.Field().All() }))
	c.method("is_free", g.isIn((*split.Position).Free))
	c.method("is_outer", g.isIn(func(p *split.Position) split.Set { return p.Field().Outer() }))
	c.method("pieces", func(p *split.Position) glua.LValue {
		stack, _ := p.StackAt(*g.hexes.arg(2))
		return number(stack.Pieces)
	})
	c.method("owner", func(p *split.Position) glua.LValue {
		if stack, ok := p.StackAt(*g.hexes.arg(2)); ok {
			return number(stack.Seat + 1)
		}
		return glua.LNil
	})
	c.method("neighbours", func(p *split.Position) glua.LValue {
		centre, around := *g.hexes.arg(2), split.Set{}
		for d := range hex.Directions {
			around = around.Or(cellAt(p, centre.Neighbour(d)))
		}
		return g.cells(p, around)
	})
	c.method("targets", func(p *split.Position) glua.LValue {
		if cell, ok := p.Field().Cell(*g.hexes.arg(2)); ok {
			return g.cells(p, p.Targets(cell))
		}
		return g.cells(p, split.Set{})
	})
}

// cellAt returns the set of the one cell at h, which is empty off the field.
func cellAt(p *split.Position, h hex.Hex) split.Set {
	if cell, ok := p.Field().Cell(h); ok {
		return split.Only(cell)
	}
	return split.Set{}
}

func (g *Game) isIn(set func(*split.Position) split.Set) func(*split.Position) glua.LValue {
	return func(p *split.Position) glua.LValue { return glua.LBool(set(p).Meets(cellAt(p, *g.hexes.arg(2)))) }
}

func (g *Game) cells(p *split.Position, set split.Set) glua.LValue {
	g.state.Spend(2 * set.Len())
	list := g.state.vm.CreateTable(set.Len(), 0)
	for cell := range set.All {
		list.Append(g.hex(p.Field().Hex(cell)))
	}
	return list
}
