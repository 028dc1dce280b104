package grid

import "math/bits"

// Raster is a picture in which each pixel stands for a square of 2^Shift cells a side.
type Raster struct {
	Area   Rect // in pixels
	Shift  int
	Pixels []uint8 // row by row
}

// Plot lights a pixel, which must lie in the area.
func (r *Raster) Plot(p Point) { r.Pixels[r.offset(p)] = 1 }

func (r *Raster) offset(p Point) int64 {
	return (p.Y-r.Area.Min.Y)*(r.Area.Max.X-r.Area.Min.X) + p.X - r.Area.Min.X
}

// Draw adds a row of up to 64 cells, the first of them at the left edge of pixel p. It merges
// value into every pixel that gets a cell.
func (r *Raster) Draw(p Point, cells uint64, value uint8) {
	if cells == 0 || p.Y < r.Area.Min.Y || p.Y >= r.Area.Max.Y {
		return
	}
	if hidden := r.Area.Min.X - p.X; hidden > 0 {
		cells &= ^uint64(0) << (min(hidden, 64) << r.Shift)
	}
	if shown := r.Area.Max.X - p.X; shown < 64 {
		cells &= 1<<(max(shown, 0)<<r.Shift) - 1
	}
	// Gather the cells of each pixel into its first.
	for i := range r.Shift {
		cells |= cells >> (1 << i)
	}
	start, shift := r.offset(p), r.Shift&7
	for cells &= firstOfPixel[shift]; cells != 0; cells &= cells - 1 {
		r.Pixels[start+int64(bits.TrailingZeros64(cells)>>shift)] |= value
	}
}

var firstOfPixel = [8]uint64{
	^uint64(0), 0x5555555555555555, 0x1111111111111111, 0x0101010101010101, 0x0001000100010001, 0x0000000100000001, 1,
}

// PlaneValue returns what a cell in the given plane adds to its pixel: a bit of its state where
// a pixel is one cell, and otherwise 1.
func (r *Raster) PlaneValue(plane int) uint8 {
	if r.Shift == 0 {
		return 1 << plane
	}
	return 1
}
