package tomlfile

import "slices"

// Rename returns the text with the last part of a key changed wherever it is written: in a header, a
// dotted key or an inline table. If the new key is there already, nothing changes.
func Rename(text string, key Key, name string) string {
	last := len(key) - 1
	renamed := append(slices.Clone(key[:last]), name)
	places, _ := outline(tidy(text))
	if slices.ContainsFunc(places, func(p place) bool { return hasPrefix(p.key, renamed) }) {
		return text
	}
	for _, p := range slices.Backward(places) {
		if hasPrefix(p.key, key) && p.scope <= last {
			at := p.names[last-p.scope]
			text = text[:at.start] + (Key{name}).String() + text[at.end:]
		}
	}
	return text
}
