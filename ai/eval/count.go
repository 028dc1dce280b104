package eval

import "colony/core/split"

// amounts holds one seat's own amount of each feature that is counted on the board.
type amounts [Intuition]int32

// heightUnit keeps the height feature whole while it is counted.
const heightUnit = 16

func (s *survey) count(seat int) {
	own := &s.sides[seat]
	a := &own.amounts
	*a = amounts{}
	a[Hexes], a[Ground] = int32(s.p.Held(seat)), int32(own.territory.Len())
	if s.p.Owned(seat).Empty() {
		a[Spare] = int32(s.p.Rules().Stack)
	}
	if s.p.Turn() == seat {
		a[Tempo] = 1
	}
	if s.p.HerdBreaksTies() {
		a[Herd] = int32(s.p.Herd(seat))
	}
	for i := range own.stacks {
		a.addStack(&own.stacks[i], own.threats, s.p.Turn() == seat)
	}
}

func (a *amounts) addStack(st *stack, threats split.Set, toMove bool) {
	spread, exits := int32(st.spread), st.exits.Len()
	a[Spare] += spread
	a[Crowded] += int32(st.crowded)
	a[Exposed] += int32(max(0, st.spread-st.safeRoom))
	a[Mobility] += int32(exits)
	switch {
	case st.campBorder == 0:
		a[Sealed] += spread
		return
	case exits == 1 && !toMove && st.exits.Meets(threats):
		a[Threatened] += spread
	case exits == 1:
		a[OneExit] += spread
	case exits == 2:
		a[TwoExits] += spread
	}
	a[Height] += spread * spread
}

func (a *amounts) features() (features Features) {
	for f, amount := range a {
		features[f] = float64(amount)
	}
	features[Height] /= heightUnit
	return features
}

// ceiling is the most hexes that the seat can still end with.
func (a *amounts) ceiling() int { return int(a[Hexes] + a[Spare]) }

// leadingRival returns the other seat that is likeliest to end with most hexes.
func (s *survey) leadingRival(seat int) int {
	rival, best := -1, 0
	for other := range s.p.Players() {
		a := &s.sides[other].amounts
		promise := 16*a.ceiling() - int(6*a[Crowded]+3*a[Exposed]+4*a[Threatened]+a[Spare])
		if other != seat && (rival < 0 || promise > best) {
			rival, best = other, promise
		}
	}
	return rival
}
