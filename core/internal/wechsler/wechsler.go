// Package wechsler reads and writes the extended Wechsler format, the part of an apgcode that
// follows the underscore.
//
// A pattern is cut into strips five rows high, separated by z. Each column of a strip is a digit in
// base 32, with the top cell in the lowest bit. Empty columns are shortened: w is two, x is three,
// and y with a digit in base 36 is four to thirty-nine.
package wechsler

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	digits      = "0123456789abcdefghijklmnopqrstuvwxyz"
	stripHeight = 5
)

// Cell is the position of a living cell.
type Cell struct{ X, Y int64 }

// Encode writes cells from the top left of the rectangle around them.
func Encode(cells []Cell) string {
	if len(cells) == 0 {
		return "0"
	}
	corner := cells[0]
	for _, c := range cells {
		corner = Cell{min(corner.X, c.X), min(corner.Y, c.Y)}
	}
	type column struct {
		strip, x int64
		bits     uint8
	}
	columns := make([]column, len(cells))
	for i, c := range cells {
		y := c.Y - corner.Y
		columns[i] = column{y / stripHeight, c.X - corner.X, 1 << (y % stripHeight)}
	}
	slices.SortFunc(columns, func(a, b column) int {
		return cmp.Or(cmp.Compare(a.strip, b.strip), cmp.Compare(a.x, b.x))
	})

	var code []byte
	var strip, x int64
	for i := 0; i < len(columns); x++ {
		c := columns[i]
		for i++; i < len(columns) && columns[i].strip == c.strip && columns[i].x == c.x; i++ {
			c.bits |= columns[i].bits
		}
		for ; strip < c.strip; strip, x = strip+1, 0 {
			code = append(code, 'z')
		}
		code, x = append(appendGap(code, c.x-x), digits[c.bits]), c.x
	}
	return string(code)
}

func appendGap(code []byte, columns int64) []byte {
	for ; columns > 39; columns -= 39 {
		code = append(code, "yz"...)
	}
	if columns >= 4 {
		return append(code, 'y', digits[columns-4])
	}
	return append(code, [...]string{"", "0", "w", "x"}[columns]...)
}

// Decode calls set for each cell of a code, whose top left is 0,0.
func Decode(code string, set func(Cell) error) error {
	var at Cell
	for i := 0; i < len(code); i++ {
		switch digit := strings.IndexByte(digits, code[i]); {
		case digit < 0:
			return fmt.Errorf("%q cannot occur in an apgcode", code[i:i+1])
		case code[i] == 'z':
			at = Cell{0, at.Y + stripHeight}
		case code[i] == 'y':
			i++
			if i == len(code) || strings.IndexByte(digits, code[i]) < 0 {
				return errors.New("in an apgcode, a digit or letter must follow y")
			}
			at.X += 4 + int64(strings.IndexByte(digits, code[i]))
		case digit >= 32:
			at.X += int64(digit - 30)
		default:
			for row := range int64(stripHeight) {
				if digit>>row&1 == 0 {
					continue
				}
				if err := set(Cell{at.X, at.Y + row}); err != nil {
					return err
				}
			}
			at.X++
		}
	}
	return nil
}
