// Package numeral reads large numbers as people type them.
package numeral

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"colony/core/life"
)

var (
	errGenerations = errors.New("write a whole number that is not negative, such as 1000, 1e6 or 2^20")
	errTooLong     = fmt.Errorf("the most is 2^%d", life.MaxBits)
)

// Generations reads a number of generations, written as 1000, 1e6 or 2^20.
func Generations(text string) (*big.Int, error) {
	text = strings.ToLower(strings.ReplaceAll(strings.TrimSpace(text), "_", ""))
	factor, base, exponent := text, "1", "0"
	if before, after, ok := strings.Cut(text, "^"); ok {
		factor, base, exponent = "1", before, after
	} else if before, after, ok := strings.Cut(text, "e"); ok {
		factor, base, exponent = before, "10", strings.TrimPrefix(after, "+")
	}
	if strings.Trim(base+exponent+strings.Replace(factor, ".", "", 1), "0123456789") != "" {
		return nil, errGenerations
	}
	n, factorOK := new(big.Rat).SetString(factor)
	power, baseOK := new(big.Int).SetString(base, 10)
	times, err := strconv.ParseUint(exponent, 10, 16)
	switch {
	case errors.Is(err, strconv.ErrRange), baseOK && uint64(max(power.BitLen()-1, 0))*times > life.MaxBits:
		return nil, errTooLong
	case err != nil || !factorOK || !baseOK:
		return nil, errGenerations
	}
	n.Mul(n, new(big.Rat).SetInt(power.Exp(power, new(big.Int).SetUint64(times), nil)))
	switch {
	case !n.IsInt():
		return nil, errGenerations
	case n.Num().Cmp(new(big.Int).Lsh(big.NewInt(1), life.MaxBits)) > 0:
		return nil, errTooLong
	}
	return n.Num(), nil
}
