// Package view draws a window on a Life universe, on squares or on true hexagons.
//
// A Camera says which cells are in view, a Scene holds them, and a Painter turns a scene into pixels.
// A scene never holds many more cells than there are pixels, so no step costs more for a larger pattern.
package view

import (
	"math"

	"colony/core/life"
)

const (
	// reach is how far from the origin the camera goes.
	reach = 1 << 59
	// leastZoom fits everything within reach on the smallest screen.
	leastZoom = 1.0 / (1 << 52)
	// hexWidth is the width of a regular hexagon in a grid whose rows are 1 apart.
	hexWidth = 1.1547005383792515
)

// Pixel is a place in the picture, counted from its top left.
type Pixel struct{ X, Y float64 }

// Camera maps cells to pixels. Its methods return a moved copy.
type Camera struct {
	Width, Height int     // of the picture
	Density       float64 // pixels to a point
	Hex           bool
	Zoom          float64 // pixels from one row of cells to the next: a whole number, or 1/2, 1/4 and so on

	// Places are counted from a cell in view, since a float64 cannot tell far cells apart.
	anchor   life.Point
	anchorAt Pixel
}

// NewCamera returns a camera on the origin, with cells that are easy to tap.
func NewCamera(width, height int, density float64, hex bool) Camera {
	c := Camera{Width: width, Height: height, Density: density, Hex: hex}
	c.Zoom, c.anchorAt = math.Round(24*density), c.Middle()
	return c
}

// Middle returns the middle of the picture.
func (c Camera) Middle() Pixel { return Pixel{float64(c.Width) / 2, float64(c.Height) / 2} }

// pitch returns the width of a cell in pixels, and how far left a row lies of the one above it.
func (c Camera) pitch() (width, shear float64) {
	if c.Hex {
		return c.Zoom * hexWidth, c.Zoom * hexWidth / 2
	}
	return c.Zoom, 0
}

// Place returns where the centre of a cell is drawn.
func (c Camera) Place(cell life.Point) Pixel {
	return c.placeOffset(float64(cell.X-c.anchor.X), float64(cell.Y-c.anchor.Y))
}

func (c Camera) placeOffset(x, y float64) Pixel {
	width, shear := c.pitch()
	return Pixel{c.anchorAt.X + x*width - y*shear, c.anchorAt.Y + y*c.Zoom}
}

// CellAt returns the cell that is drawn at a pixel.
func (c Camera) CellAt(p Pixel) life.Point {
	width, shear := c.pitch()
	inRow := func(y float64) (x, distance float64) {
		x = math.Floor((p.X-c.anchorAt.X+y*shear)/width + 0.5)
		centre := c.placeOffset(x, y)
		return x, math.Hypot(p.X-centre.X, p.Y-centre.Y)
	}
	y := math.Floor((p.Y - c.anchorAt.Y) / c.Zoom)
	x, above := inRow(y)
	if other, below := inRow(y + 1); below <= above {
		x, y = other, y+1
	}
	add := func(from int64, offset float64) int64 {
		return min(max(from+int64(min(max(offset, -2*reach), 2*reach)), -reach), reach)
	}
	return life.Point{X: add(c.anchor.X, x), Y: add(c.anchor.Y, y)}
}

// Panned moves the picture.
func (c Camera) Panned(dx, dy float64) Camera {
	c.anchorAt = Pixel{c.anchorAt.X + dx, c.anchorAt.Y + dy}
	return c.anchoredAt(c.Middle())
}

// anchoredAt counts places from the cell at p. At the end of the camera's reach it also pulls the picture back.
func (c Camera) anchoredAt(p Pixel) Camera {
	cell := c.CellAt(p)
	c.anchor, c.anchorAt = cell, c.Place(cell)
	if math.Hypot(c.anchorAt.X-p.X, c.anchorAt.Y-p.Y) > c.Zoom+1 {
		c.anchorAt = p
	}
	return c
}

// Resized changes the picture's size and keeps its middle.
func (c Camera) Resized(width, height int, density float64) Camera {
	before := c.Middle()
	c.Width, c.Height = width, height
	c = c.Panned(c.Middle().X-before.X, c.Middle().Y-before.Y)
	zoom := c.Zoom * density / c.Density
	c.Density = density
	return c.ZoomedTo(zoom, c.Middle())
}

// Zoomed zooms a step in, or out if steps is negative, and keeps one place still.
func (c Camera) Zoomed(steps int, still Pixel) Camera {
	zoom := c.Zoom
	for range steps {
		zoom = min(2*zoom, math.Ceil(1.3*zoom))
	}
	for range -steps {
		zoom = max(zoom/2, math.Floor(zoom/1.3))
	}
	return c.ZoomedTo(zoom, still)
}

// ZoomedTo takes the largest zoom that is allowed and no more than the given one.
func (c Camera) ZoomedTo(zoom float64, still Pixel) Camera {
	zoom = min(max(zoom, leastZoom), 96*c.Density)
	if zoom >= 1 {
		zoom = math.Floor(zoom)
	} else {
		zoom = math.Exp2(math.Floor(math.Log2(zoom)))
	}
	c = c.anchoredAt(still)
	ratio := zoom / c.Zoom
	c.Zoom, c.anchorAt = zoom, Pixel{still.X + (c.anchorAt.X-still.X)*ratio, still.Y + (c.anchorAt.Y-still.Y)*ratio}
	return c.anchoredAt(c.Middle())
}

// Fitted shows a region in the middle, at most at the given zoom and over the given share of the picture.
func (c Camera) Fitted(r Region, share, largest float64) Camera {
	c.anchor, c.anchorAt, c.Zoom = r.Middle(), c.Middle(), 1
	from, to := c.corners(r)
	room := min(float64(c.Width)/(to.X-from.X), float64(c.Height)/(to.Y-from.Y))
	c = c.ZoomedTo(min(room*share, largest), c.Middle())
	from, to = c.corners(r)
	return c.Panned(c.Middle().X-(from.X+to.X)/2, c.Middle().Y-(from.Y+to.Y)/2)
}

// Shows reports whether the whole of a region is in view.
func (c Camera) Shows(r Region) bool {
	from, to := c.corners(r)
	return from.X >= 0 && from.Y >= 0 && to.X <= float64(c.Width) && to.Y <= float64(c.Height)
}

// corners returns the top left and bottom right of a region.
func (c Camera) corners(r Region) (from, to Pixel) {
	width, _ := c.pitch()
	corner := func(column, row int64, outward float64) Pixel {
		return Pixel{
			c.anchorAt.X + (float64(column-r.column(c.anchor))/2+outward)*width,
			c.anchorAt.Y + (float64(row-c.anchor.Y)+outward)*c.Zoom,
		}
	}
	return corner(r.left, r.top, -0.5), corner(r.right, r.bottom, 0.5)
}

// Region returns the cells in the middle share of the picture.
func (c Camera) Region(share float64) Region {
	m := c.Middle()
	return Between(c.Hex, c.CellAt(Pixel{m.X * (1 - share), m.Y * (1 - share)}),
		c.CellAt(Pixel{m.X * (1 + share), m.Y * (1 + share)}))
}

// Window returns the area to draw, with a margin, in blocks of 2^shift cells a side.
// The blocks are the smallest that cover a pixel, so no cell falls between two pixels.
func (c Camera) Window() (area life.Rect, shift int) {
	blocks, shift := c.coarse()
	width, shear := blocks.pitch()
	top, bottom := -blocks.anchorAt.Y/blocks.Zoom, (float64(c.Height)-blocks.anchorAt.Y)/blocks.Zoom
	left, right := (top*shear-blocks.anchorAt.X)/width, (bottom*shear+float64(c.Width)-blocks.anchorAt.X)/width
	const margin = 4
	return life.Rect{
		Min: life.Point{X: blocks.anchor.X + int64(left) - margin, Y: blocks.anchor.Y + int64(top) - margin},
		Max: life.Point{X: blocks.anchor.X + int64(right) + margin, Y: blocks.anchor.Y + int64(bottom) + margin},
	}, shift
}

// coarse returns the camera that draws blocks as this one would draw cells. Blocks of hexes lie
// in a hexagonal grid themselves, so a pattern keeps its shape however far away it is.
func (c Camera) coarse() (blocks Camera, shift int) {
	shift = max(0, -math.Ilogb(c.Zoom))
	side := int64(1) << shift
	toCentre := func(v int64) float64 { return float64(side-1)/2 - float64(v&(side-1)) }
	c.anchorAt = c.placeOffset(toCentre(c.anchor.X), toCentre(c.anchor.Y))
	c.anchor, c.Zoom = life.Point{X: c.anchor.X >> shift, Y: c.anchor.Y >> shift}, c.Zoom*float64(side)
	// Edges that fall on whole pixels are sharp.
	snap := func(v float64) float64 { return math.Round(v-c.Zoom/2) + c.Zoom/2 }
	c.anchorAt = Pixel{snap(c.anchorAt.X), snap(c.anchorAt.Y)}
	return c, shift
}
