package cmd

import (
	"errors"
	"math/big"
	"strconv"
	"strings"

	"colony/app/internal/life/numeral"
	"colony/core/life"
	"colony/core/pattern"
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

// cellFlag is a cell as the user names it: 3,2, or a hex in cube coordinates such as 1,-1,0.
type cellFlag []int64

func (*cellFlag) Type() string { return "X,Y" }

func (f *cellFlag) String() string { return joined(*f) }

func (f *cellFlag) Set(text string) error {
	*f = nil
	for part := range strings.SplitSeq(strings.Trim(text, "()[] "), ",") {
		n, err := strconv.ParseInt(strings.TrimSpace(part), 10, 61)
		if err != nil {
			*f = nil
			break
		}
		*f = append(*f, n)
	}
	switch len(*f) {
	case 2:
		return nil
	case 3:
		_, err := pattern.Cube(*f).Point()
		return err
	}
	return errors.New("write two whole numbers within ±2^60, such as 3,2, or three for a hex, such as 1,-1,0")
}

// joined writes the coordinates of a cell with commas between them.
func joined(coordinates []int64) string {
	parts := make([]string, len(coordinates))
	for i, n := range coordinates {
		parts[i] = strconv.FormatInt(n, 10)
	}
	return strings.Join(parts, ",")
}
