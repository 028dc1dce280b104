// Package census says what a Life pattern becomes: the still lifes, oscillators and spaceships that it
// settles into, or what it emits for ever.
//
// The population is cheap to follow, and suggests a period. The cells are then separated into objects,
// each of which is run alone. An answer is given only if the objects together predict the real field.
package census

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"colony/core/life"
)

// Fate is what a pattern becomes. If it is neither Settled nor has an Emission, no answer was found.
type Fate struct {
	Settled  bool
	Settles  int       // the generations before it is objects that never meet again
	Census   []Count   // of those objects
	Ash      life.Rect // round those that stay in place
	Emission *Emission
}

// Count is how many there are of one kind of object.
type Count struct {
	Species
	Number int
}

// Emission is the steady growth of a gun, a rake or a puffer.
type Emission struct {
	Period int
	DX, DY int64   // how far the source moves in a period
	Output []Count // in each period; there is at least one
}

// Source is a kind of pattern that emits objects.
type Source string

// The sources.
const (
	Gun    Source = "gun"    // it stays in place
	Rake   Source = "rake"   // it moves, and emits only spaceships
	Puffer Source = "puffer" // it moves, and leaves objects that stay
)

// Source says what kind of pattern emits.
func (e *Emission) Source() Source {
	switch {
	case e.DX == 0 && e.DY == 0:
		return Gun
	case slices.ContainsFunc(e.Output, func(c Count) bool { return c.Kind != life.Spaceship }):
		return Puffer
	}
	return Rake
}

// Species is what all objects of a kind share, in any phase and orientation.
type Species struct {
	Kind    life.Kind
	Period  int
	Apgcode string // "ov_s12", "ov_p2" or "ov_q4" where there is none, as in Catagolue
}

// tally counts the objects of each species.
func tally(objects []Object) map[Species]int {
	numbers := map[Species]int{}
	for _, o := range objects {
		numbers[o.Species]++
	}
	return numbers
}

func ashOf(objects []Object) (ash life.Rect) {
	for _, o := range objects {
		if o.Kind != life.Spaceship {
			ash = ash.Union(life.Rect{Min: o.origin.Add(o.envelope.Min), Max: o.origin.Add(o.envelope.Max)})
		}
	}
	return ash
}

// sorted lists the most numerous first.
func sorted(numbers map[Species]int) []Count {
	var counts []Count
	for species, number := range numbers {
		if number != 0 {
			counts = append(counts, Count{species, number})
		}
	}
	slices.SortFunc(counts, func(a, b Count) int {
		return cmp.Or(b.Number-a.Number, cmp.Compare(a.Apgcode, b.Apgcode))
	})
	return counts
}

const (
	// maxCells is the largest population that is separated into objects.
	maxCells = 100_000
	// runBudget ends the search on a large pattern. It is the sum of the populations of all generations.
	runBudget = 400_000_000
)

// Predict runs a copy of u for up to limit generations. whole is what [life.Identify] says of u.
func Predict(ctx context.Context, u *life.Universe, whole life.Identity, limit int) (Fate, error) {
	if whole.Kind == life.Dies {
		return Fate{Settled: true, Settles: whole.After}, nil
	}
	s, u, err := begin(u)
	if s == nil {
		return Fate{}, err
	}
	switch _, bounded := u.Rule().Grid(); {
	case whole.Kind != life.Unknown:
		return s.ofCycle(ctx, u, whole)
	case bounded: // where nothing escapes, to settle is to repeat
		return Fate{}, nil
	}
	return s.search(ctx, u, limit)
}

// begin returns a separator, and the field without the marks of History or Super. It returns no
// separator for a vast field, or for one whose marks kill.
func begin(u *life.Universe) (*separator, *life.Universe, error) {
	if rule := u.Rule(); rule.Marked() {
		if u.Occupied().Cmp(big.NewInt(passBudget)) > 0 {
			return nil, nil, nil
		}
		for _, state := range u.Cells(life.Everywhere()) {
			if state == life.BoundaryState {
				return nil, nil, nil
			}
		}
		u = u.Clone()
		if err := u.SetRule(rule.Unmarked()); err != nil {
			return nil, nil, err
		}
	}
	if !isSmall(u) {
		return nil, nil, nil
	}
	s, err := newSeparator(u.Rule())
	return s, u, err
}

// ofCycle takes the census of a pattern that repeats as a whole.
func (s *separator) ofCycle(ctx context.Context, u *life.Universe, whole life.Identity) (Fate, error) {
	u, err := advanced(ctx, u, whole.After)
	if err != nil || !isSmall(u) {
		return Fate{}, err
	}
	parts, err := s.separate(ctx, u, whole.Period)
	if err != nil {
		return Fate{}, err
	}
	numbers := tally(parts.objects)
	if apart, err := s.stayApart(ctx, u, parts); err != nil {
		return Fate{}, err
	} else if !apart {
		numbers = map[Species]int{speciesOf(whole, int(u.Population().Int64())): 1}
	}
	return Fate{Settled: true, Settles: whole.After, Census: sorted(numbers), Ash: ashOf(parts.objects)}, nil
}

// search follows the population, and looks at the cells whenever that has become periodic.
func (s *separator) search(ctx context.Context, start *life.Universe, limit int) (Fate, error) {
	u := start.Clone()
	u.SetOptions(life.Options{Engine: life.Tiles})
	var populations []int64
	for spent, due := int64(0), leastPeriodic; isSmall(u); {
		populations = append(populations, u.Population().Int64())
		age := len(populations) - 1
		spent += populations[age]
		last := age >= limit || spent > runBudget || s.work > totalBudget
		if age == due || last {
			fate, err := s.examine(ctx, start, u, populations)
			if err != nil || fate.Settled || fate.Emission != nil || last {
				return fate, err
			}
			due += due / 4
		}
		if err := u.Step(ctx, 1); err != nil {
			return Fate{}, err
		}
	}
	return Fate{}, nil
}

func (s *separator) examine(ctx context.Context, start, u *life.Universe, populations []int64) (Fate, error) {
	period, growth, ok := populationPeriod(populations)
	if !ok {
		return Fate{}, nil
	}
	if growth > 0 {
		emission, err := s.emission(ctx, u, period, growth)
		return Fate{Emission: emission}, err
	}
	parts, err := s.separate(ctx, u, period)
	if err != nil {
		return Fate{}, err
	}
	if apart, err := s.stayApart(ctx, u, parts); err != nil || !apart {
		return Fate{}, err
	}
	settles, err := s.firstPredicted(ctx, start, len(populations)-1, parts.objects)
	return Fate{Settled: true, Settles: settles, Census: sorted(tally(parts.objects)), Ash: ashOf(parts.objects)}, err
}

// leastPeriodic is for how many generations at least the population must have been periodic.
const leastPeriodic = 48

// populationPeriod returns the least period over which the latest populations have always grown by the same number.
func populationPeriod(populations []int64) (period int, growth int64, ok bool) {
	const longest = 5000
	last := len(populations) - 1
	for period := 1; period <= longest; period++ {
		held := max(2*period, leastPeriodic, last/16)
		if last < held+period {
			break
		}
		growth, t := populations[last]-populations[last-period], last
		for t > last-held && populations[t]-populations[t-period] == growth {
			t--
		}
		if t == last-held && growth >= 0 {
			return period, growth, true
		}
	}
	return 0, 0, false
}

func isSmall(u *life.Universe) bool {
	_, near := u.Bounds()
	population := u.Population()
	return near && population.IsInt64() && population.Int64() <= maxCells
}

// advanced returns a copy of u, some generations on.
func advanced(ctx context.Context, u *life.Universe, generations int) (*life.Universe, error) {
	u = u.Clone()
	u.SetOptions(life.Options{})
	return u, u.Step(ctx, uint64(generations))
}
