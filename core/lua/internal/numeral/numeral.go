// Package numeral converts between numbers and text as Lua 5.1 does, with C's strtod and "%.14g".
package numeral

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

const space = " \t\n\v\f\r"

// Format returns a number with at most 14 significant digits.
func Format(n float64) string {
	switch {
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	case n != 0 && n == math.Trunc(n) && math.Abs(n) < 1e14: // the usual case, and faster
		return strconv.FormatInt(int64(n), 10)
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

// Parse reads a decimal or hexadecimal number, which may have space round it.
func Parse(text string) (float64, bool) {
	text = strings.ToLower(strings.Trim(text, space))
	if strings.Contains(text, "x") && !strings.Contains(text, "p") {
		text += "p0" // Go reads a hexadecimal number only with an exponent
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, (err == nil || errors.Is(err, strconv.ErrRange)) && !strings.Contains(text, "_")
}

// ParseWhole reads a whole number in a base from 2 to 36.
func ParseWhole(text string, base int) (float64, bool) {
	text, negative := strings.CutPrefix(strings.ToLower(strings.Trim(text, space)), "-")
	if !negative {
		text = strings.TrimPrefix(text, "+")
	}
	if base == 16 {
		text = strings.TrimPrefix(text, "0x")
	}
	n, err := strconv.ParseUint(text, base, 64)
	if negative {
		return -float64(n), err == nil
	}
	return float64(n), err == nil
}
