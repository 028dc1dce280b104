package lex

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"colony/core/life"
)

var asciiPunctuation = func() (table [utf8.RuneSelf]bool) {
	for _, c := range "{}[](),;\"'| \t\n\v\f\r" {
		table[c] = true
	}
	return table
}()

// IsPunctuation recognises what stands between values: brackets, quotes, delimiters and blanks.
func IsPunctuation(r rune) bool {
	if r < utf8.RuneSelf {
		return asciiPunctuation[r]
	}
	return IsBlank(r) || strings.ContainsRune("“”‘’，", r)
}

// Tokens appends the first words and numbers of some text to a list.
func Tokens(list [][]byte, text []byte) [][]byte {
	const most = 64 // more than any cell or heading needs
	start := 0
	for i, r := range string(text) {
		if !IsPunctuation(r) && r != ':' && r != '=' {
			continue
		}
		if i > start {
			list = append(list, text[start:i])
			if len(list) == most {
				return list
			}
		}
		start = i + utf8.RuneLen(r)
	}
	if start < len(text) {
		list = append(list, text[start:])
	}
	return list
}

// plainInteger is the quick way for nearly all numbers: a minus at most, and digits that are within reach.
func plainInteger(token []byte) (n int64, ok bool) {
	sign := int64(1)
	if len(token) > 0 && token[0] == '-' {
		sign, token = -1, token[1:]
	}
	for _, c := range token {
		if c < '0' || c > '9' {
			return 0, false
		}
		n = n*10 + int64(c-'0')
	}
	return sign * n, len(token) > 0 && len(token) <= 18
}

// PlainPair is the quick way for the usual cell, such as "3,-2" or "3 -2". It reports false for any other.
func PlainPair(text []byte) (x, y int64, ok bool) {
	for i, c := range text {
		if c == ',' || c == ' ' || c == '\t' || c == ';' {
			x, ok = plainInteger(text[:i])
			y, both := plainInteger(Trim(text[i+1:]))
			return x, y, ok && both
		}
	}
	return 0, 0, false
}

// Number reads a token as people, spreadsheets and NumPy write numbers: −3, 3.0 or 3.0e+00.
func Number(token []byte) (value float64, ok bool) {
	if n, ok := plainInteger(token); ok {
		return float64(n), true
	}
	text := withPlainSign(token)
	if len(text) > 40 || strings.Trim(text, "0123456789+-.eE") != "" {
		return 0, false
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil
}

// IsNumber reports whether [Number] can read a token.
func IsNumber(token []byte) bool {
	_, ok := Number(token)
	return ok
}

func withPlainSign(token []byte) string {
	if r, size := utf8.DecodeRune(token); r == '−' || r == '–' {
		return "-" + string(token[size:])
	}
	return string(token)
}

// Coordinate reads a whole number that is within [life.Reach].
func Coordinate(token []byte) (int64, error) {
	if n, ok := plainInteger(token); ok {
		return n, nil
	}
	whole, fraction, _ := strings.Cut(withPlainSign(token), ".")
	n, err := strconv.ParseInt(whole, 10, 64)
	if err != nil || strings.Trim(fraction, "0") != "" {
		value, ok := Number(token)
		if !ok || value != math.Trunc(value) {
			return 0, fmt.Errorf("expected whole numbers, not %s", Excerpt(token))
		}
		n = life.Reach
		if math.Abs(value) < 1<<53 { // beyond that, a float is not exact
			n = int64(value)
		}
	}
	if n <= -life.Reach || n >= life.Reach {
		return 0, fmt.Errorf("%s is too far out: coordinates end at ±2^60", Excerpt(token))
	}
	return n, nil
}

// ErrNotPair means that a cell has too few numbers or too many.
var ErrNotPair = errors.New("each cell needs exactly two numbers, as in (3,2)")

// Pair reads text that is exactly one pair.
func Pair(text []byte) (life.Point, error) {
	var room [3][]byte
	var pair [2]int64
	list := Tokens(room[:0], text)
	for i, token := range list {
		n, err := Coordinate(token)
		if err != nil {
			return life.Point{}, err
		}
		pair[i%2] = n
	}
	if len(list) != 2 {
		return life.Point{}, ErrNotPair
	}
	return life.Point{X: pair[0], Y: pair[1]}, nil
}

// CheckCube returns an error unless three numbers are the cube coordinates of a hex.
func CheckCube(x, y, z int64) error {
	if x+y+z != 0 {
		return fmt.Errorf("the cube coordinates of a hex add up to 0, and (%d,%d,%d) do not", x, y, z)
	}
	return nil
}
