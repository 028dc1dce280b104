package tomlfile

import (
	"regexp"
	"slices"
)

var keyPart = regexp.MustCompile(`"[^"\n]*"|'[^'\n]*'|[\w-]+`)

// Rename returns the text with the last part of a key changed wherever it is written: in a header, a
// dotted key or an inline table. If the new key is there already, nothing changes.
func Rename(text string, key Key, name string) string {
	renamed := append(slices.Clone(key[:len(key)-1]), name)
	if placesUnder(text, renamed) > 0 {
		return text
	}
	// Each mention of the name is tried, and kept if it proves to be that of the key.
	for _, at := range slices.Backward(keyPart.FindAllStringIndex(text, -1)) {
		if unquote(text[at[0]:at[1]]) != key[len(key)-1] {
			continue
		}
		tried := text[:at[0]] + (Key{name}).String() + text[at[1]:]
		if placesUnder(tried, renamed) > placesUnder(text, renamed) {
			text = tried
		}
	}
	return text
}

func placesUnder(text string, key Key) int {
	places, _ := outline(tidy(text))
	return len(slices.DeleteFunc(places, func(p place) bool { return !hasPrefix(p.key, key) }))
}
