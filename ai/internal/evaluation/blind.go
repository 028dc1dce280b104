package evaluation

import "colony/ai/internal/neural"

// BlindSpots is a set of things about a position that a network is not told. It makes many weaker players of
// one network.
type BlindSpots uint8

// The blind spots.
const (
	BlindToTerritory BlindSpots = 1 << iota
	BlindToThreats
	BlindToSecondMoves
	BlindToSlides
	BlindToSurroundings

	// BlindToAll leaves the stacks' heights, exits and room.
	BlindToAll = BlindToSurroundings<<1 - 1
)

// hiddenBy holds the blind spots that hide each row of a position's input.
var hiddenBy = func() (rows [Rows]BlindSpots) {
	for _, block := range []struct {
		first, end int
		spots      BlindSpots
	}{
		{rowExits, rowRoom, BlindToThreats},
		{rowSafeRoom, rowGroup, BlindToThreats | BlindToTerritory},
		{rowGroup, rowNear, BlindToTerritory},
		{rowNear, rowNearOwn, BlindToSurroundings},
		{rowNearOwn, rowAttack, BlindToSurroundings | BlindToTerritory},
		{rowAttack, rowRole, BlindToThreats},
		{rowCompany, rowSiege, BlindToSurroundings},
		{rowSiege, rowSlide, BlindToThreats | BlindToSecondMoves},
		{rowSlide, rowLanding, BlindToSlides},
		{rowLanding, rowSeats, BlindToSlides | BlindToThreats},
		{rowGround, rowFree, BlindToTerritory},
		{rowReserve, rowRefuge, BlindToThreats | BlindToTerritory},
		{rowRefuge, Rows, BlindToThreats | BlindToSecondMoves},
	} {
		for row := block.first; row < block.end; row++ {
			rows[row] = block.spots
		}
	}
	return rows
}()

// AppendSeen appends what the blind spots leave of a position's input. The dense numbers sum up everything, so
// any blind spot hides them.
func (b BlindSpots) AppendSeen(seen, in neural.Input) neural.Input {
	if b == 0 {
		return append(seen, in...)
	}
	for len(in) > 0 {
		var item neural.Input
		item, in = in.Cut()
		if item.Pool() == neural.Dense {
			continue
		}
		header := len(seen)
		seen = append(seen, 0)
		for _, row := range item[1:] {
			if hiddenBy[row]&b == 0 {
				seen = append(seen, row)
			}
		}
		seen[header] = neural.Header(item.Pool(), len(seen)-header-1)
	}
	return seen
}
