package evaluation

import (
	"colony/ai/internal/neural"
	"colony/core/hex"
	"colony/core/split"
)

// The blocks of the field network's table. Its items are the hexes of a finished field.
const (
	rowLines      = 0                      // the ring of missing, short and long lines
	rowReach      = rowLines + ringClasses // hexes on its lines, outer
	rowArrivals   = rowReach + 13*2        // hexes from which pieces land on it
	rowTwoSteps   = rowArrivals + 12       // hexes within two steps
	rowFourSteps  = rowTwoSteps + 9        // and within four
	rowFarthest   = rowFourSteps + 14      // steps to the farthest hex
	rowCut        = rowFarthest + 12       // hexes that a stack on it cuts off from the largest part
	rowBottleneck = rowCut + 10            // the narrowest front on the way to a stack's room, the hexes behind it
	rowWayOut     = rowBottleneck + 4*4    // the same for twice that room
	rowPlace      = rowWayOut + 4*8        // seats, the turns before the seat places
	rowSpace      = rowPlace + 3*4         // hexes for each piece, the same turns
	rowLongerThan = rowSpace + 10*4        // one row for each two steps of the field's length

	// FieldRows is the size of the table that [Evaluator.FieldInput] refers to.
	FieldRows = rowLongerThan + 12
)

// FieldValue returns a seat's expected result, from -1 to 1, on a finished field with no stack yet.
func (e *Evaluator) FieldValue(p *split.Position, seat int) float64 {
	head := e.Rivals.Head(e.networks().Field)
	return FieldProspect(float64(e.Networks.Field.Evaluate(e.FieldInput(p, seat), &head)))
}

// FieldProspect turns the field network's answer into an expected result.
func FieldProspect(answer float64) float64 { return max(-1, min(1, answer)) }

// FieldInput returns what the field network would be asked. It is valid until the next call.
func (e *Evaluator) FieldInput(p *split.Position, seat int) neural.Input {
	in, field, stack := e.input[:0], p.Field(), p.Stack()
	for c := range field.All().All {
		header := len(in)
		in = encodeSurroundings(encodeLines(append(in, 0), field, c), field, c, stack)
		in[header] = neural.Header(oneIf(!field.Outer().Has(c)), len(in)-header-1)
	}
	wait := (seat - p.Turn() + p.Players()) % p.Players()
	lengths := within(Length(field)/2, 3, 15)
	in = append(in, neural.Header(neural.Whole, 2+lengths),
		uint16(rowPlace+(p.Players()-2)*4+wait),
		uint16(rowSpace+within(4*field.Len()/(stack*p.Players()), 1, 10)*4+wait),
	)
	for row := range lengths {
		in = append(in, uint16(rowLongerThan+row))
	}
	e.input, e.encoded = in, inputKey{}
	return in
}

func encodeLines(in neural.Input, field *split.Field, c split.Cell) neural.Input {
	ring, reach, arrivals := 0, 0, 0
	for d := range hex.Directions {
		length := field.Line(c, d).Len()
		ring, reach = ring*3+oneIf(length > 0)+oneIf(length > 2), reach+length
		if field.Line(c, d.Opposite()).Empty() {
			arrivals += length
		}
	}
	return append(in,
		uint16(rowLines+int(ringClass[ring])),
		uint16(rowReach+min(reach/2, 12)*2+oneIf(field.Outer().Has(c))),
		uint16(rowArrivals+min((arrivals+1)/2, 11)),
	)
}

// encodeSurroundings walks outward from a hex, a step at a time.
func encodeSurroundings(in neural.Input, field *split.Field, c split.Cell, stack int) neural.Input {
	const wide = 4
	var near [5]int                                   // hexes within so many steps
	width, behind := [2]int{wide, wide}, [2]int{0, 0} // of the narrowest front within one and two stacks' room
	steps := 0
	for seen, front := split.Only(c), field.Neighbours(c); !front.Empty(); front = field.Around(front).Without(seen) {
		steps++
		if room := seen.Len() / stack; steps > 1 && room < len(width) && front.Len() < width[room] {
			width[room], behind[room] = front.Len(), seen.Len()%stack*4/stack
		}
		seen = seen.Or(front)
		for i := steps; i < len(near); i++ {
			near[i] = seen.Len()
		}
	}
	return append(in,
		uint16(rowTwoSteps+within(near[2]/2, 1, 9)),
		uint16(rowFourSteps+within(near[4]/3, 2, 15)),
		uint16(rowFarthest+within(steps/2, 2, 13)),
		uint16(rowCut+min((cutOff(field, c)*4+stack-1)/stack, 9)),
		uint16(rowBottleneck+(width[0]-1)*4+behind[0]),
		uint16(rowWayOut+(width[1]-1)*8+behind[1]*2+oneIf(width[0] < width[1])),
	)
}

// Length returns the steps between the two ends of a field: about 10 for a round one of the standard
// size, and 25 for a long one. It is the double-sweep estimate of the diameter.
func Length(field *split.Field) (steps int) {
	end := split.Cell(0)
	for range 2 {
		seen := split.Only(end)
		steps = 0
		for front := field.Neighbours(end); !front.Empty(); front = field.Around(front).Without(seen) {
			seen, end, steps = seen.Or(front), front.First(), steps+1
		}
	}
	return steps
}

// cutOff returns how many hexes a stack on c would part from the largest stretch of the others.
func cutOff(field *split.Field, c split.Cell) int {
	next := field.Neighbours(c)
	if next.Empty() || field.Flood(split.Only(next.First()), next) == next {
		return 0
	}
	others, largest := field.All().Without(split.Only(c)), 0
	for rest := others; rest.Len() > largest; {
		part := field.Flood(split.Only(rest.First()), rest)
		largest, rest = max(largest, part.Len()), rest.Without(part)
	}
	return others.Len() - largest
}
