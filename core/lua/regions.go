package lua

import (
	glua "github.com/yuin/gopher-lua"

	"colony/core/split"
)

// floodSteps is what one search of the field counts for against a script's limits.
const floodSteps = 20

// openRegions defines what a script may ask about the connections between free hexes.
func (g *Game) openRegions() {
	c := g.positions
	c.method("regions", func(p *split.Position) glua.LValue {
		var regions []split.Set
		for left := p.Free(); !left.Empty(); {
			region := p.Field().Flood(split.Only(left.First()), left)
			regions, left = append(regions, region), left.Without(region)
		}
		g.state.Spend(floodSteps)
		return List(g.state, regions, func(region split.Set) glua.LValue { return g.cells(p, region) })
	})
	c.method("region", func(p *split.Position) glua.LValue { return g.cells(p, g.region(p)) })
	c.method("room", func(p *split.Position) glua.LValue { return number(g.region(p).Len()) })
	c.method("distance", func(p *split.Position) glua.LValue {
		g.state.Spend(floodSteps)
		front, goal, unseen := cellAt(p, *g.hexes.arg(2)), cellAt(p, *g.hexes.arg(3)), p.Free()
		for steps := 0; !front.Empty(); steps++ {
			if front.Meets(goal) {
				return number(steps)
			}
			unseen = unseen.Without(front)
			front = p.Field().Around(front).And(unseen.Or(goal))
		}
		return glua.LNil
	})
}

// region returns the free hexes that are connected to the running method's hex.
func (g *Game) region(p *split.Position) split.Set {
	g.state.Spend(floodSteps)
	return p.Field().Flood(cellAt(p, *g.hexes.arg(2)), p.Free()).And(p.Free())
}
