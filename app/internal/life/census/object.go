package census

import (
	"context"
	"encoding/binary"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"colony/core/life"
)

// cell is an occupied cell.
type cell struct {
	life.Point
	state uint8
}

func cellsOf(u *life.Universe) []cell {
	var cells []cell
	for p, state := range u.Cells(life.Everywhere()) {
		cells = append(cells, cell{p, state})
	}
	slices.SortFunc(cells, func(a, b cell) int { return a.Compare(b.Point) })
	return cells
}

// Object is a still life, an oscillator or a spaceship on the field.
type Object struct {
	*cycle
	origin life.Point // of its phases
}

// cycle is how a shape behaves when it is alone.
type cycle struct {
	Species
	phases   [][]cell
	move     life.Point // in a period
	envelope life.Rect  // round all the phases
}

// Cells returns the cells that the object has now.
func (o Object) Cells() []life.Point {
	var points []life.Point
	for c := range o.at(0) {
		points = append(points, c.Point)
	}
	return points
}

// at yields the cells of the object some generations later, or earlier.
func (o Object) at(generations int) iter.Seq[cell] {
	phase := (generations%o.Period + o.Period) % o.Period
	laps := int64((generations - phase) / o.Period)
	origin := o.origin.Add(life.Point{X: laps * o.move.X, Y: laps * o.move.Y})
	return func(yield func(cell) bool) {
		for _, c := range o.phases[phase] {
			if !yield(cell{c.Add(origin), c.state}) {
				return
			}
		}
	}
}

func speciesOf(id life.Identity, population int) Species {
	species := Species{id.Kind, id.Period, id.Apgcode}
	switch {
	case id.Apgcode != "":
	case id.Kind == life.StillLife:
		species.Apgcode = fmt.Sprint("ov_s", population)
	case id.Kind == life.Oscillator:
		species.Apgcode = fmt.Sprint("ov_p", id.Period)
	default:
		species.Apgcode = fmt.Sprint("ov_q", id.Period)
	}
	return species
}

// shape names some cells wherever they are, and how long they were watched.
type shape struct {
	cells   string
	odd     bool // some rules go by the parity of the generation
	longest int
}

// recognise returns the object that some cells are when alone, if they repeat within longest generations.
func (s *separator) recognise(ctx context.Context, cells []cell, generation *big.Int, longest int) (Object, error) {
	origin := cells[0].Point
	cells = slices.Clone(cells)
	var name []byte
	for i := range cells {
		c := &cells[i]
		c.Point = s.offset(origin, c.Point)
		name = append(binary.AppendVarint(binary.AppendVarint(name, c.X), c.Y), c.state)
	}
	key := shape{string(name), generation.Bit(0) == 1, longest}
	if known, ok := s.known[key]; ok {
		return Object{known, origin}, nil
	}
	alone := life.New(s.plane)
	alone.SetGeneration(generation)
	for _, c := range cells {
		if err := alone.Set(c.Point, c.state); err != nil {
			return Object{}, err
		}
	}
	found, err := s.findCycle(ctx, alone, longest)
	if err == nil {
		s.known[key] = found
	}
	return Object{found, origin}, err
}

// findCycle returns the cycle that u is in, or nil.
func (s *separator) findCycle(ctx context.Context, u *life.Universe, longest int) (*cycle, error) {
	population := int(u.Population().Int64())
	id, err := life.Identify(ctx, u, longest)
	s.work += population*max(id.After, id.Period) + 100*longest
	if err != nil || id.After > 0 || id.Period == 0 || population*id.Period > passBudget {
		return nil, err
	}
	c := &cycle{Species: speciesOf(id, population), move: life.Point{X: id.DX, Y: id.DY}}
	for range id.Period {
		bounds, _ := u.Bounds()
		c.phases, c.envelope = append(c.phases, cellsOf(u)), c.envelope.Union(bounds)
		if err := u.Step(ctx, 1); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// offset returns the shortest way from one cell to another, across the edges of a torus too.
func (s *separator) offset(from, to life.Point) life.Point {
	direct := life.Point{X: to.X - from.X, Y: to.Y - from.Y}
	area, bounded := s.rule.Grid()
	if !bounded {
		return direct
	}
	around := func(distance, length int64) int64 { return distance - 2*distance/(length+1)*length }
	short := life.Point{X: around(direct.X, area.Width()), Y: around(direct.Y, area.Height())}
	if wrapped, ok := s.rule.Wrap(from.Add(short)); ok && wrapped == to {
		return short
	}
	return direct
}
