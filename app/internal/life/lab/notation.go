package lab

import "math/big"

// SetCountingFromOne calls the start generation 1, as some courses do, or 0 again. The strip then
// begins with the present generation.
func (e *Editor) SetCountingFromOne(on bool) { e.fromOne, e.forecast = on, nil }

// ToggleCubes gives hexes in cube coordinates, or as pairs again.
func (e *Editor) ToggleCubes() { e.cubes = !e.cubes }

// shownEpoch returns the number that is shown for age 0.
func (e *Editor) shownEpoch() *big.Int {
	if e.fromOne {
		return new(big.Int).Add(e.epoch, big.NewInt(1))
	}
	return e.epoch
}

// Odd reports whether the present generation is odd for the rule, however it is numbered.
func (s *Snapshot) Odd() bool { return (s.Generation(s.Age).Bit(0) == 1) != s.FromOne }

// PreviewAge returns the age of a generation in the strip.
func (s *Snapshot) PreviewAge(i int) int64 {
	if s.FromOne {
		return s.Age + int64(i)
	}
	return s.Age + int64(i) + 1
}
