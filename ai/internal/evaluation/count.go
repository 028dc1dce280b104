package evaluation

import (
	"colony/ai/eval"
	"colony/core/split"
)

// amounts holds one seat's own amount of each feature that is counted on the board.
type amounts [eval.Intuition]int32

// heightUnit keeps the height feature whole while it is counted.
const heightUnit = 16

func (s *geometry) count(seat int) {
	own := &s.sides[seat]
	a := &own.amounts
	*a = amounts{}
	a[eval.Hexes], a[eval.Territory] = int32(s.p.Held(seat)), int32(own.territory.Len())
	if s.p.Owned(seat).Empty() {
		a[eval.Spare] = int32(s.p.Stack())
	}
	if s.p.Turn() == seat {
		a[eval.Tempo] = 1
	}
	if s.p.HerdBreaksTies() {
		a[eval.Herd] = int32(s.p.Herd(seat))
	}
	for i := range own.stacks {
		a.addStack(&own.stacks[i], own.threats, s.p.Turn() == seat)
	}
}

func (a *amounts) addStack(st *stack, threats split.Set, toMove bool) {
	spread, exits := int32(st.spread), st.exits.Len()
	a[eval.Spare] += spread
	a[eval.Crowded] += int32(st.crowded)
	a[eval.Exposed] += int32(max(0, st.spread-st.safeRoom))
	a[eval.Mobility] += int32(exits)
	switch {
	case st.groupBorder == 0:
		a[eval.Sealed] += spread
		return
	case exits == 1 && !toMove && st.exits.Meets(threats):
		a[eval.Threatened] += spread
	case exits == 1:
		a[eval.OneExit] += spread
	case exits == 2:
		a[eval.TwoExits] += spread
	}
	a[eval.Height] += spread * spread
}

func (a *amounts) features() (features eval.Features) {
	for f, amount := range a {
		features[f] = float64(amount)
	}
	features[eval.Height] /= heightUnit
	return features
}

// ceiling is the most hexes that the seat can still end with.
func (a *amounts) ceiling() int { return int(a[eval.Hexes] + a[eval.Spare]) }

// promise is the ceiling less a share of the pieces at risk, in sixteenths.
func (a *amounts) promise() int {
	return 16*a.ceiling() - int(6*a[eval.Crowded]+3*a[eval.Exposed]+4*a[eval.Threatened]+a[eval.Spare])
}

// leadingRival returns the other seat that is likeliest to end with most hexes.
func (s *geometry) leadingRival(seat int) int {
	rival, best := -1, 0
	for other := range s.p.Players() {
		promise := s.sides[other].amounts.promise()
		if other != seat && (rival < 0 || promise > best) {
			rival, best = other, promise
		}
	}
	return rival
}
