package lua

import (
	glua "github.com/yuin/gopher-lua"

	"colony/core/hex"
	"colony/core/lua/internal/stdlib"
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
	rules := g.openRules()
	c.members["rules"] = func(p *split.Position) glua.LValue { return rules.wrap(p.Rules()) }

	c.method("held", func(p *split.Position) glua.LValue { return number(p.Held(g.Seat(p, 2))) })
	c.method("herd", func(p *split.Position) glua.LValue { return number(p.Herd(g.Seat(p, 2))) })
	c.method("hexes", func(p *split.Position) glua.LValue { return List(g.state, p.Field().Hexes(), g.hex) })
	c.method("stacks", func(p *split.Position) glua.LValue { return g.cells(p, g.stacks(p, 2, 3)) })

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
	c.method("neighbours", func(p *split.Position) glua.LValue { return g.cells(p, around(p, *g.hexes.arg(2))) })
	c.method("targets", func(p *split.Position) glua.LValue {
		if cell, ok := p.Field().Cell(*g.hexes.arg(2)); ok {
			return g.cells(p, p.Targets(cell))
		}
		return g.cells(p, split.Set{})
	})
	g.openContacts()
	g.openRegions()
}

func (g *Game) openRules() *class[split.Rules] {
	c := newClass(g.state, "set of rules", (*split.Rules).String)
	c.members["players"] = func(r *split.Rules) glua.LValue { return number(r.Players) }
	c.members["tiles"] = func(r *split.Rules) glua.LValue { return number(r.Tiles) }
	c.members["stack"] = func(r *split.Rules) glua.LValue { return number(r.Stack) }
	c.members["tile"] = func(r *split.Rules) glua.LValue { return List(g.state, r.Tile[:], g.hex) }
	c.members["touch"] = func(r *split.Rules) glua.LValue { return glua.LString(r.Touch) }
	c.members["slide"] = func(r *split.Rules) glua.LValue { return glua.LString(r.Slide) }
	c.members["tiebreak"] = func(r *split.Rules) glua.LValue { return glua.LString(r.Tiebreak) }
	return c
}

// stacks returns the stacks that two arguments name: a seat, and perhaps the least height.
func (g *Game) stacks(p *split.Position, seatArg, heightArg int) split.Set {
	owned, height := p.Owned(g.Seat(p, seatArg)), g.state.VM().Get(heightArg)
	if height == glua.LNil {
		return owned
	}
	least, ok := height.(glua.LNumber)
	if !ok {
		g.state.Raise("the least height of a stack is a number, not %v", stdlib.Describe(height))
	}
	for cell := range owned.All {
		if float64(p.Pieces(cell)) < float64(least) {
			owned = owned.Without(split.Only(cell))
		}
	}
	return owned
}

// cellAt returns the set of the one cell at h, which is empty off the field.
func cellAt(p *split.Position, h hex.Hex) split.Set {
	if cell, ok := p.Field().Cell(h); ok {
		return split.Only(cell)
	}
	return split.Set{}
}

// around returns the cells that touch h, which need not be on the field.
func around(p *split.Position, h hex.Hex) (cells split.Set) {
	if cell, ok := p.Field().Cell(h); ok {
		return p.Field().Neighbours(cell)
	}
	for d := range hex.Directions {
		cells = cells.Or(cellAt(p, h.Neighbour(d)))
	}
	return cells
}

func (g *Game) isIn(set func(*split.Position) split.Set) func(*split.Position) glua.LValue {
	return func(p *split.Position) glua.LValue { return glua.LBool(set(p).Meets(cellAt(p, *g.hexes.arg(2)))) }
}

func (g *Game) cells(p *split.Position, set split.Set) glua.LValue {
	g.state.Spend(2 * set.Len())
	if field := p.Field(); field != g.field {
		g.field, g.byCell = field, [split.MaxCells]glua.LValue{}
	}
	list := g.state.VM().CreateTable(set.Len(), 0)
	for cell := range set.All {
		if g.byCell[cell] == nil {
			g.byCell[cell] = g.hex(g.field.Hex(cell))
		}
		list.Append(g.byCell[cell])
	}
	return list
}
