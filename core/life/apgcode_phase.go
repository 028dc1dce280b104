package life

import (
	"context"
	"strings"
)

// PhaseApgcode returns the apgcode of the present phase alone, where id is what [Identify] says of u and has an
// apgcode from generation 0. It is the canonical code only if this phase has the shortest.
func PhaseApgcode(ctx context.Context, u *Universe, id Identity) (string, error) {
	prefix, _, _ := strings.Cut(id.Apgcode, "_")
	id.Period = 1
	code, err := apgcode(ctx, u.Clone(), id)
	_, cells, _ := strings.Cut(code, "_")
	return prefix + "_" + cells, err
}
