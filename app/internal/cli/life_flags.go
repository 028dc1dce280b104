package cli

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"colony/app/internal/numeral"
	"colony/core/life"
)

// generationsFlag is a number of generations, written as 1000, 1e6 or 2^20.
type generationsFlag struct{ *big.Int }

func generations(n int64) generationsFlag { return generationsFlag{big.NewInt(n)} }

func (generationsFlag) Type() string { return "N" }

func (f generationsFlag) Set(text string) error {
	n, err := numeral.Generations(text)
	if err == nil {
		f.Int.Set(n)
	}
	return err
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
