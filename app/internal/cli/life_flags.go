package cli

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"colony/core/life"
)

// generationsFlag is a number of generations, written as 1000, 1e6 or 2^20.
type generationsFlag struct{ *big.Int }

func generations(n int64) generationsFlag { return generationsFlag{big.NewInt(n)} }

func (generationsFlag) Type() string { return "N" }

var (
	errGenerations = errors.New("write a whole number that is not negative, such as 1000, 1e6 or 2^20")
	errTooLong     = fmt.Errorf("the most is 2^%d", life.MaxBits)
)

func (f generationsFlag) Set(text string) error {
	text = strings.ToLower(strings.ReplaceAll(strings.TrimSpace(text), "_", ""))
	factor, base, exponent := text, "1", "0"
	if before, after, ok := strings.Cut(text, "^"); ok {
		factor, base, exponent = "1", before, after
	} else if before, after, ok := strings.Cut(text, "e"); ok {
		factor, base, exponent = before, "10", strings.TrimPrefix(after, "+")
	}
	if strings.Trim(base+exponent+strings.Replace(factor, ".", "", 1), "0123456789") != "" {
		return errGenerations
	}
	n, factorOK := new(big.Rat).SetString(factor)
	power, baseOK := new(big.Int).SetString(base, 10)
	times, err := strconv.ParseUint(exponent, 10, 16)
	switch {
	case errors.Is(err, strconv.ErrRange), baseOK && uint64(max(power.BitLen()-1, 0))*times > life.MaxBits:
		return errTooLong
	case err != nil || !factorOK || !baseOK:
		return errGenerations
	}
	n.Mul(n, new(big.Rat).SetInt(power.Exp(power, new(big.Int).SetUint64(times), nil)))
	switch {
	case !n.IsInt():
		return errGenerations
	case n.Num().Cmp(new(big.Int).Lsh(big.NewInt(1), life.MaxBits)) > 0:
		return errTooLong
	}
	f.Int.Set(n.Num())
	return nil
}

// engineFlag is auto, tiles or hash.
type engineFlag struct{ life.Engine }

func (*engineFlag) Type() string { return "ENGINE" }

func (f *engineFlag) Set(text string) error {
	for _, engine := range []life.Engine{life.Auto, life.Tiles, life.Hash} {
		if strings.EqualFold(text, engine.String()) {
			f.Engine = engine
			return nil
		}
	}
	return errors.New("the engines are auto, tiles and hash")
}

// cellFlag is a cell, written as 3,2.
type cellFlag struct {
	life.Point
	given bool
}

func (*cellFlag) Type() string { return "X,Y" }

func (f *cellFlag) String() string {
	if !f.given {
		return ""
	}
	return fmt.Sprintf("%d,%d", f.X, f.Y)
}

func (f *cellFlag) Set(text string) error {
	xText, yText, _ := strings.Cut(strings.Trim(text, "()[] "), ",")
	x, xErr := strconv.ParseInt(strings.TrimSpace(xText), 10, 61)
	y, yErr := strconv.ParseInt(strings.TrimSpace(yText), 10, 61)
	if xErr != nil || yErr != nil {
		return errors.New("write two whole numbers within ±2^60, such as 3,2")
	}
	f.Point, f.given = life.Point{X: x, Y: y}, true
	return nil
}
