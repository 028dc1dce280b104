// Package spell finds the name that someone meant to type.
package spell

import (
	"strings"

	"github.com/agnivade/levenshtein"

	"colony/core/message"
)

// Hint returns the end of a message about an unknown word: the nearest name, or else all of them.
func Hint(word string, names []string) *message.Text {
	if name, ok := Nearest(word, names); ok {
		return message.New("did you mean %q?", name)
	}
	return message.New("the choices are %s", strings.Join(names, ", "))
}

// Slip returns the name that word misses by one letter, or by letter case.
func Slip(word string, names []string) (string, bool) {
	name, ok := Nearest(word, names)
	return name, ok && len(word) <= len(name)+1 && distance(strings.ToLower(word), name) <= 1
}

// Nearest returns the name closest to word, and whether it is close enough to be a typo.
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

// distance is the Levenshtein distance, but a swap of two letters where the words first differ is one edit.
func distance(a, b string) int {
	edits, letters, wanted := levenshtein.ComputeDistance(a, b), []rune(a), []rune(b)
	for i := range min(len(letters), len(wanted)) - 1 {
		if letters[i] != wanted[i] {
			letters[i], letters[i+1] = letters[i+1], letters[i]
			return min(edits, 1+levenshtein.ComputeDistance(string(letters), b))
		}
	}
	return edits
}
