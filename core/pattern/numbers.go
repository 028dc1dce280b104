package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"colony/core/life"
)

func isPunctuation(r rune) bool {
	return r < utf8.RuneSelf && strings.IndexByte("{}[](),;\"'|", byte(r)) >= 0 || isBlank(r) || strings.ContainsRune("“”‘’，", r)
}

// tokens appends the words and numbers of some text to a list.
func tokens(list [][]byte, text []byte) [][]byte {
	const most = 64 // more than any cell or heading needs
	for token := range bytes.FieldsFuncSeq(text, func(r rune) bool { return isPunctuation(r) || r == ':' || r == '=' }) {
		if list = append(list, token); len(list) == most {
			break
		}
	}
	return list
}

// number reads a token as people, spreadsheets and NumPy write numbers: −3, 3.0 or 3.0e+00.
func number(token []byte) (value float64, ok bool) {
	text := withPlainSign(token)
	if len(text) > 40 || strings.Trim(text, "0123456789+-.eE") != "" {
		return 0, false
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil
}

func isNumber(token []byte) bool {
	_, ok := number(token)
	return ok
}

func withPlainSign(token []byte) string {
	if r, size := utf8.DecodeRune(token); r == '−' || r == '–' {
		return "-" + string(token[size:])
	}
	return string(token)
}

// coordinate reads a whole number that can be a coordinate.
func coordinate(token []byte) (int64, error) {
	whole, fraction, _ := strings.Cut(withPlainSign(token), ".")
	n, err := strconv.ParseInt(whole, 10, 64)
	if err != nil || strings.Trim(fraction, "0") != "" {
		value, ok := number(token)
		if !ok || value != math.Trunc(value) {
			return 0, fmt.Errorf("expected whole numbers, not %s", excerpt(token))
		}
		if n = life.Reach; math.Abs(value) < 1<<53 { // beyond that, a float is not exact
			n = int64(value)
		}
	}
	if n <= -life.Reach || n >= life.Reach {
		return 0, fmt.Errorf("%s is too far out: coordinates end at ±2^60", excerpt(token))
	}
	return n, nil
}

// leadingNumbers counts the tokens up to the first that is not a number.
func leadingNumbers(list [][]byte) (n int) {
	for n < len(list) && isNumber(list[n]) {
		n++
	}
	return n
}

var errNotPair = errors.New("each cell needs exactly two numbers, as in (3,2)")

// parsePair reads text that is exactly one pair.
func parsePair(text []byte) (life.Point, error) {
	var room [3][]byte
	var pair [2]int64
	list := tokens(room[:0], text)
	for i, token := range list {
		n, err := coordinate(token)
		if err != nil {
			return life.Point{}, err
		}
		pair[i%2] = n
	}
	if len(list) != 2 {
		return life.Point{}, errNotPair
	}
	return life.Point{X: pair[0], Y: pair[1]}, nil
}
