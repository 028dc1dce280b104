// Package spell finds the name that someone meant to type.
package spell

import (
	"fmt"
	"strings"
)

// Hint returns the end of a message about an unknown word: the nearest name, or else all of them.
func Hint(word string, names []string) string {
	if name, ok := Nearest(word, names); ok {
		return fmt.Sprintf("did you mean %q?", name)
	}
	return "the choices are " + strings.Join(names, ", ")
}

// Slip returns the name that word misses by one letter, or by letter case.
func Slip(word string, names []string) (string, bool) {
	name, ok := Nearest(word, names)
	return name, ok && len(word) <= len(name)+1 && distance(strings.ToLower(word), name) <= 1
}

// Nearest returns the name closest to word, and whether it is close enough to be a slip.
func Nearest(word string, names []string) (best string, ok bool) {
	const longest = 64 // comparing takes the product of the lengths
	word = strings.ToLower(word[:min(len(word), longest)])
	least := len(word)/3 + 2
	for _, name := range names {
		d := distance(word, strings.ToLower(name))
		if len(word) > 2 && strings.Contains(name, word) {
			d = min(d, 2)
		}
		if d < least && d < len(name) {
			best, least, ok = name, d, true
		}
	}
	return best, ok
}

// distance counts the letters to add, drop, change or swap to turn a into b.
func distance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				d[i][j] = 1 + min(d[i-2][j-2], d[i-1][j], d[i][j-1])
			default:
				d[i][j] = 1 + min(d[i-1][j-1], d[i-1][j], d[i][j-1])
			}
		}
	}
	return d[len(a)][len(b)]
}
