package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Part is an object in a strip, and how much of the strip it takes.
type Part struct {
	object        fyne.CanvasObject
	length, share float32
}

// Fixed is a part of a set length.
func Fixed(length float32, object fyne.CanvasObject) Part { return Part{object, length, 0} }

// Flex is a part that takes a share of what the fixed parts leave.
func Flex(share float32, object fyne.CanvasObject) Part { return Part{object, 0, share} }

// Down lays parts from top to bottom. Their sizes do not depend on what they hold, so nothing jumps.
func Down(gap float32, parts ...Part) *fyne.Container { return strip(true, gap, parts) }

// Across lays parts from left to right.
func Across(gap float32, parts ...Part) *fyne.Container { return strip(false, gap, parts) }

func strip(down bool, gap float32, parts []Part) *fyne.Container {
	objects := make([]fyne.CanvasObject, len(parts))
	fixed, shares := gap*float32(len(parts)-1), float32(0)
	for i, part := range parts {
		objects[i], fixed, shares = part.object, fixed+part.length, shares+part.share
	}
	least := func() fyne.Size {
		if down {
			return fyne.NewSize(0, fixed)
		}
		return fyne.NewSize(0, Target)
	}
	return container.New(&funcLayout{least, func(size fyne.Size) {
		spare, start := size.Width-fixed, float32(0)
		if down {
			spare = size.Height - fixed
		}
		for _, part := range parts {
			length := part.length
			if part.share > 0 {
				length = max(spare, 0) * part.share / shares
			}
			if down {
				Place(part.object, 0, start, size.Width, length)
			} else {
				Place(part.object, start, 0, length, size.Height)
			}
			start += length + gap
		}
	}}, objects...)
}
