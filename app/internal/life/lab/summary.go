package lab

import (
	"bytes"
	"fmt"
	"math/big"

	"colony/app/internal/life/view"
	"colony/app/internal/user/shelf"
	"colony/core/life"
	"colony/core/pattern"
)

// Summary is what a list shows of a stored drawing.
type Summary struct {
	Name, Rule string
	Hex        bool
	Population *big.Int
	Picture    *view.Miniature // nil if it cannot be read
}

// Summarise reads only the beginning of a drawing, and runs no script.
func Summarise(record shelf.Record) (Summary, error) {
	_, h, err := openDrawing(record.Data)
	if err != nil {
		return Summary{}, fmt.Errorf("in the drawing, %w", err)
	}
	summary := Summary{Name: h.Name, Rule: h.Rule, Hex: h.Hex, Population: h.Population}
	p, err := pattern.Read(bytes.NewReader(record.Picture), pattern.Options{})
	if err == nil && p.Format == pattern.RLE {
		summary.Picture = Thumbnail(p.Universe)
	}
	return summary, nil
}

// picture returns the last edit, scaled down, as RLE under a plain rule with the same grid and states.
// A drawing is worth storing without one, so a failure gives nil.
func (d *Drawing) picture() []byte {
	const side = 48
	cells := d.lastEdit().cells
	if d.pasted != nil && cells.Occupied().Sign() == 0 {
		cells = d.pasted.cells
	}
	bounds, _ := cells.Bounds()
	shift := 0
	for max(bounds.Width(), bounds.Height())>>shift > side {
		shift++
	}
	notation := fmt.Sprintf("B2/S/C%d", cells.Rule().States())
	if IsHex(cells.Rule()) {
		notation += "H"
	}
	rule, err := life.ParseRule(notation)
	if err != nil {
		return nil
	}
	const width = side + 2 // for the blocks that the bounds cut through
	small, corner := life.New(rule), life.Point{X: bounds.Min.X >> shift, Y: bounds.Min.Y >> shift}
	for i, state := range cells.Render(life.View{Corner: corner, Width: width, Height: width, Shift: shift}, nil) {
		if state != 0 && small.Set(life.Point{X: int64(i % width), Y: int64(i / width)}, state) != nil {
			return nil
		}
	}
	var text bytes.Buffer
	if pattern.Write(&text, &pattern.Pattern{Universe: small}, pattern.WriteOptions{Format: pattern.RLE}) != nil {
		return nil
	}
	return text.Bytes()
}
