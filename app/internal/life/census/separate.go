package census

import (
	"context"
	"slices"

	"colony/core/life"
)

// Budgets, in cells looked at.
const (
	passBudget  = 20_000_000 // for one separation
	totalBudget = 60_000_000 // for one answer
)

// leastRun is how long a piece is run alone at least. Gliders and blinkers hide their periods from the population.
const leastRun = 16

// separator divides the fields of one rule into objects.
type separator struct {
	rule, plane *life.Rule // the latter is unbounded
	bounded     bool
	touching    []life.Point // the steps to a cell's neighbours
	near        []life.Point // the steps to the cells with which it shares one, and does not touch
	reach       int64        // the longest of those
	known       map[shape]*cycle
	work        int
}

func newSeparator(rule *life.Rule) (*separator, error) {
	plane, err := rule.OnGrid("")
	if err != nil {
		return nil, err
	}
	s := &separator{rule: rule, plane: plane, touching: plane.Neighbours(life.Point{}), known: map[shape]*cycle{}}
	_, s.bounded = rule.Grid()
	seen := map[life.Point]bool{{}: true}
	for _, step := range s.touching {
		seen[step], s.reach = true, max(s.reach, 2*step.X, 2*step.Y)
	}
	for y := -s.reach; y <= s.reach; y++ {
		for x := -s.reach; x <= s.reach; x++ {
			if step := (life.Point{X: x, Y: y}); !seen[step] {
				s.near = append(s.near, step)
			}
		}
	}
	return s, nil
}

// parts is a field as objects, and the cells that belong to none.
type parts struct {
	objects []Object
	active  []cell
}

// Objects returns the objects that are on a field now, whatever else goes on there. It gives none for a vast field.
func Objects(ctx context.Context, u *life.Universe) ([]Object, error) {
	const longest = 60 // the longest period that it recognises
	s, u, err := begin(u)
	if s == nil {
		return nil, err
	}
	found, err := s.separate(ctx, u, longest)
	return found.objects, err
}

// separate joins the cells that touch or cause each other within a period. A piece that does not then
// repeat alone, such as the table beneath a block, is joined to those near it.
func (s *separator) separate(ctx context.Context, u *life.Universe, period int) (parts, error) {
	const rounds = 3
	cells := cellsOf(u)
	span := min(max(period, 4), passBudget/(len(cells)*(2*len(s.touching)+len(s.near))+1))
	if span == 0 {
		return parts{active: cells}, nil
	}
	pieces, near, err := s.trace(ctx, u.Clone(), cells, span)
	if err != nil {
		return parts{}, err
	}
	for round := 1; ; round++ {
		var found parts
		failed := map[int]bool{}
		for root, piece := range pieces.groups(cells) {
			if len(piece) == 0 {
				continue
			}
			o, err := s.recognise(ctx, piece, u.Generation(), max(2*period, leastRun))
			if err != nil {
				return parts{}, err
			}
			failed[root] = o.cycle == nil
			if failed[root] {
				found.active = append(found.active, piece...)
			} else {
				found.objects = append(found.objects, o)
			}
		}
		joins := slices.DeleteFunc(slices.Clone(near), func(pair [2]int) bool {
			a, b := pieces.find(pair[0]), pieces.find(pair[1])
			return a == b || !failed[a] && !failed[b]
		})
		if len(joins) == 0 || round == rounds {
			return found, nil
		}
		for _, pair := range joins {
			pieces.join(pair[0], pair[1])
		}
	}
}

// trace runs u for some generations. It returns the pieces of its first cells, and the pairs of those
// cells whose descendants came near each other.
func (s *separator) trace(
	ctx context.Context, u *life.Universe, first []cell, generations int,
) (pieces unionFind, near [][2]int, err error) {
	pieces = newUnionFind(len(first))
	ancestors := make(map[life.Point]int, len(first))
	for i, c := range first {
		ancestors[c.Point] = i
	}
	seen := map[[2]int]bool{}
	for range generations {
		s.work += len(ancestors) * (2*len(s.touching) + len(s.near))
		for p, own := range ancestors {
			s.around(p, s.touching, ancestors, func(other int) { pieces.join(own, other) })
			s.around(p, s.near, ancestors, func(other int) {
				if pair := [2]int{pieces.find(own), pieces.find(other)}; pair[0] != pair[1] && !seen[pair] {
					seen[pair], near = true, append(near, pair)
				}
			})
		}
		if err := u.Step(ctx, 1); err != nil || !isSmall(u) {
			return pieces, near, err
		}
		next := make(map[life.Point]int, len(ancestors))
		for p := range u.Cells(life.Everywhere()) {
			own, found := ancestors[p]
			if !found {
				s.around(p, s.touching, ancestors, func(parent int) {
					if !found {
						own, found = parent, true
					}
					pieces.join(own, parent)
				})
			}
			if found {
				next[p] = own
			}
		}
		ancestors = next
	}
	return pieces, near, nil
}

// around visits the ancestors of the cells that are some steps from p.
func (s *separator) around(p life.Point, steps []life.Point, ancestors map[life.Point]int, visit func(int)) {
	for _, step := range steps {
		q, exists := p.Add(step), true
		if s.bounded {
			q, exists = s.rule.Wrap(q)
		}
		if ancestor, ok := ancestors[q]; ok && exists {
			visit(ancestor)
		}
	}
}

// unionFind holds the parent of each element. The root of a set is its least element.
type unionFind []int

func newUnionFind(size int) unionFind {
	f := make(unionFind, size)
	for i := range f {
		f[i] = i
	}
	return f
}

func (f unionFind) find(i int) int {
	for f[i] != i {
		f[i] = f[f[i]]
		i = f[i]
	}
	return i
}

func (f unionFind) join(a, b int) {
	a, b = f.find(a), f.find(b)
	f[max(a, b)] = min(a, b)
}

// groups returns the cells of each set, at the index of its root.
func (f unionFind) groups(cells []cell) [][]cell {
	groups := make([][]cell, len(cells))
	for i, c := range cells {
		root := f.find(i)
		groups[root] = append(groups[root], c)
	}
	return groups
}
