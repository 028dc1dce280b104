package labscreen

import (
	"math/big"
	"strings"
)

// separator sets off thousands in a way that every language reads alike.
const separator = "\u00a0"

// grouped writes a number in full.
func grouped(n *big.Int) string {
	digits, negative := strings.CutPrefix(n.String(), "-")
	var text strings.Builder
	if negative {
		text.WriteByte('-')
	}
	for i, digit := range digits {
		if i > 0 && (len(digits)-i)%3 == 0 && len(digits) > 4 {
			text.WriteString(separator)
		}
		text.WriteRune(digit)
	}
	return text.String()
}

// brief writes a number in full if that is short, and otherwise as 1.234e15.
func brief(n *big.Int) string {
	if n.CmpAbs(big.NewInt(1e10)) < 0 {
		return grouped(n)
	}
	return strings.Replace(new(big.Float).SetInt(n).Text('e', 3), "+", "", 1)
}
