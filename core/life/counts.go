package life

// NeighbourCounts returns, row by row, how many neighbours that are [Rule.Counted] each cell of an
// area has. It is 0 outside a bounded grid.
func (u *Universe) NeighbourCounts(area Rect) []int {
	counts, inside := make([]int, area.Width()*area.Height()), area.intersect(u.rule.topology.area())
	if inside.Empty() {
		return counts
	}
	reach := u.rule.Range()
	sums, stride := u.prefixSums(inside.grown(int64(reach)))
	for dy := -reach; dy <= reach; dy++ {
		first, last := u.rule.span(dy)
		for y := range int(inside.Height()) {
			row := counts[(inside.Min.Y-area.Min.Y+int64(y))*area.Width()+inside.Min.X-area.Min.X:][:inside.Width()]
			seen := sums[(y+reach+dy)*stride:]
			for x := range row {
				row[x] += int(seen[reach+x+last+1] - seen[reach+x+first])
				if dy == 0 {
					row[x] -= int(seen[reach+x+1] - seen[reach+x])
				}
			}
		}
	}
	return counts
}

// prefixSums returns, for each row of an area, how many counted cells lie before each column.
func (u *Universe) prefixSums(area Rect) (sums []int32, stride int) {
	width, height, grid := int(area.Width()), int(area.Height()), u.rule.topology.area()
	sums, stride = make([]int32, (width+1)*height), width+1
	for i, state := range u.Render(View{Corner: area.Min, Width: width, Height: height}, nil) {
		x, y := i%width, i/width
		if p := area.Min.Add(Point{int64(x), int64(y)}); !grid.Contains(p) {
			if seen, ok := u.rule.topology.neighbour(p); ok {
				state = u.Get(seen)
			}
		}
		at := y*stride + x
		sums[at+1] = sums[at]
		if u.rule.Counted(state) {
			sums[at+1]++
		}
	}
	return sums, stride
}

// span returns the first and last column of the neighbourhood in a row, all counted from the cell.
func (r *Rule) span(dy int) (first, last int) {
	if r.ranged != nil {
		return r.ranged.Span(dy)
	}
	columns := r.hood.mask() >> (3 * (dy + 1))
	return -(columns & 1), columns >> 2 & 1
}
