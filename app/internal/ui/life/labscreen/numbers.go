package labscreen

import (
	"math/big"
	"strings"

	"github.com/dustin/go-humanize"
)

// separator sets off thousands in a way that every language reads alike.
const separator = "\u00a0"

// grouped writes a number in full. Four digits are not parted.
func grouped(n *big.Int) string {
	if n.CmpAbs(big.NewInt(1e4)) < 0 {
		return n.String()
	}
	return strings.ReplaceAll(humanize.BigComma(n), ",", separator)
}

// brief writes a number in full if that is short, and otherwise as 1.234e15.
func brief(n *big.Int) string {
	if n.CmpAbs(big.NewInt(1e10)) < 0 {
		return grouped(n)
	}
	return strings.Replace(new(big.Float).SetInt(n).Text('e', 3), "+", "", 1)
}
