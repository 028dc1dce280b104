package life

// neighbour returns the cell that is seen at p, which is in the grid or just outside it.
func (t topology) neighbour(p Point) (Point, bool) {
	if t.kind == 'C' || t.kind == 'S' {
		area := t.area()
		nearest := Point{min(max(p.X, area.Min.X), area.Max.X-1), min(max(p.Y, area.Min.Y), area.Max.Y-1)}
		if nearest.X != p.X && nearest.Y != p.Y { // a corner is its own neighbour
			return nearest, true
		}
	}
	return t.wrap(p)
}

// wrap returns the cell of the grid that p stands for.
func (t topology) wrap(p Point) (Point, bool) {
	area := t.area()
	switch {
	case !t.bounded() || area.Contains(p):
		return p, true
	case t.kind == 'P':
		return p, false
	}
	at := [2]int64{p.X - area.Min.X, p.Y - area.Min.Y}
	size := [2]int64{area.Width(), area.Height()}
	if t.kind == 'S' {
		return area.Min.Add(wrapSphere(at[0], at[1], size[0])), true
	}
	for along, crossings := range [2]int64{floorDiv(at[1], size[1]), floorDiv(at[0], size[0])} {
		switch {
		case !t.twisted[along]:
			at[along] += crossings % size[along] * t.shift[along]
		case crossings%2 != 0: // this is how Golly shifts, though its manual draws the other way
			at[along] = size[along] - 1 - at[along] - t.shift[along]
		}
	}
	return area.Min.Add(Point{floorMod(at[0], size[0]), floorMod(at[1], size[1])}), true
}

// wrapSphere counts from the top left. The top edge is joined to the left one and the bottom to the
// right, so crossing an edge is a quarter turn about a corner.
func wrapSphere(x, y, side int64) Point {
	x, y = floorMod(x, 2*side), floorMod(y, 2*side)
	switch last := 2*side - 1; {
	case x >= side && y >= side:
		return Point{last - x, last - y}
	case x >= side:
		return Point{y, last - x}
	case y >= side:
		return Point{last - y, x}
	}
	return Point{x, y}
}

func floorMod(n, divisor int64) int64 {
	n %= divisor
	if n < 0 {
		return n + divisor
	}
	return n
}

func floorDiv(n, divisor int64) int64 { return (n - floorMod(n, divisor)) / divisor }
