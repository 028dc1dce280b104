package evaluation

import (
	"fmt"
	"hash/fnv"
	"sync"

	"colony/ai/internal/neural"
	"colony/core/hex"
	"colony/core/split"
)

type layouts struct{ position, move, field neural.Layout }

// inputLayouts hashes the inputs of one fixed game. Unlike a version number, that changes by itself
// when a row gets another meaning, so networks for other inputs are refused.
var inputLayouts = sync.OnceValue(func() layouts {
	var hexes []hex.Hex
	for i := range 99 {
		if i*i%7 != 2 { // leaves holes and necks
			hexes = append(hexes, hex.Hex{Q: i % 11, R: i / 11})
		}
	}
	p, _ := split.Arrange(split.Classic(), 0, 0, hexes, nil) // these are valid
	var e Evaluator
	position, move, field := fnv.New64a(), fnv.New64a(), fnv.New64a()
	// Later kinds are left out of the hash, and take their outputs in an older network from a similar kind.
	kinds := kindNames[:Reading]
	substitutes := map[int]int{int(Reading): int(AlphaBeta), int(Fencing): int(Defensive)}
	fmt.Fprint(position, kinds)
	fmt.Fprint(move, kinds)
	fmt.Fprint(field, kinds, e.FieldInput(&p, 1))
	for !p.Over() {
		steps := p.AppendSteps(nil)
		fmt.Fprint(move, e.MoveInput(&p, steps))
		p.Advance(steps[len(steps)/2])
		e.Visible(&p, 0)
		fmt.Fprint(position, e.Input(0))
	}
	return layouts{
		position: neural.Layout{Rows: Rows, Hash: position.Sum64(), Substitutes: substitutes},
		move:     neural.Layout{Rows: moveRows, Hash: move.Sum64(), Substitutes: substitutes},
		field:    neural.Layout{Rows: FieldRows, Hash: field.Sum64(), Substitutes: substitutes},
	}
})
