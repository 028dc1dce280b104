package life

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"colony/core/internal/wechsler"
)

// Limits on the patterns that get an apgcode.
const (
	maxCodedSide  = 2048
	maxCodedCells = 2_000_000 // in all phases together
)

// apgcode returns the shortest, and then the first, of the codes of every phase and orientation.
func apgcode(ctx context.Context, u *Universe, id Identity) (string, error) {
	if u.rule.states > 2 || u.rule.topology.bounded() {
		return "", nil
	}
	symmetries := slices.DeleteFunc(symmetriesOf(u.rule.hood), func(s symmetry) bool { return !u.rule.respects(s) })
	best, population, coded := "", u.Population(), int64(0)
	for range id.Period {
		bounds, _ := u.Bounds()
		coded += u.Population().Int64()
		if coded > maxCodedCells || max(bounds.Width(), bounds.Height()) > maxCodedSide {
			return "", nil
		}
		if !u.rule.kernel.Alternates() || u.generation.Bit(0) == 0 { // a code is read as generation 0
			for _, s := range symmetries {
				code := u.code(bounds, s)
				if best == "" || len(code) < len(best) || len(code) == len(best) && code < best {
					best = code
				}
			}
		}
		if err := u.Step(ctx, 1); err != nil {
			return "", err
		}
	}
	switch id.Kind {
	case StillLife:
		return fmt.Sprintf("xs%v_%s", population, best), nil
	case Oscillator:
		return fmt.Sprintf("xp%d_%s", id.Period, best), nil
	}
	return fmt.Sprintf("xq%d_%s", id.Period, best), nil
}

func (u *Universe) code(bounds Rect, s symmetry) string {
	var cells []wechsler.Cell
	for cell := range u.Cells(bounds) {
		cells = append(cells, wechsler.Cell(s.point(Point{cell.X - bounds.Min.X, cell.Y - bounds.Min.Y})))
	}
	return wechsler.Encode(cells)
}

// PhaseApgcode returns the apgcode of the present phase alone, where id is what [Identify] says of u and has an
// apgcode from generation 0. It is the canonical code only if this phase has the shortest.
func PhaseApgcode(ctx context.Context, u *Universe, id Identity) (string, error) {
	prefix, _, _ := strings.Cut(id.Apgcode, "_")
	id.Period = 1
	code, err := apgcode(ctx, u.Clone(), id)
	_, cells, _ := strings.Cut(code, "_")
	return prefix + "_" + cells, err
}
