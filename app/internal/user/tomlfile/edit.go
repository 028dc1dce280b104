package tomlfile

import (
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// Format returns a string, number, boolean or list as TOML.
func Format(value any) string {
	text, err := toml.Marshal(map[string]any{"v": value})
	if err != nil || len(text) == 0 {
		return "[]" // of those kinds, the encoder omits only a nil list
	}
	return strings.TrimSpace(strings.TrimPrefix(string(text), "v = "))
}

// Set returns valid TOML text with one value changed or added. Comments, order, spacing and the
// kind of line end stay as they are.
func Set(text string, key Key, value any) string {
	places, _ := outline(normalise(text))
	if i := slices.IndexFunc(places, func(p place) bool { return slices.Equal(p.key, key) }); i >= 0 {
		return text[:places[i].start] + Format(value) + text[places[i].end:]
	}

	parent, last := enclosing(places, key)
	rest := key[len(parent.key):]
	pair := rest.String() + " = " + Format(value)
	if parent.kind == inlineTable {
		if last.key != nil {
			return text[:last.end] + ", " + pair + text[last.end:]
		}
		return text[:parent.start+1] + " " + pair + " " + text[parent.start+1:]
	}

	newline := "\n"
	if strings.Contains(text, "\r\n") {
		newline = "\r\n"
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += newline
	}
	if len(rest) > 1 && !openedByDots(places, parent, rest[0]) {
		if text != "" {
			text += newline
		}
		table, name := key[:len(key)-1], key[len(key)-1:]
		return text + "[" + table.String() + "]" + newline + name.String() + " = " + Format(value) + newline
	}
	at := max(parent.end, last.end)
	if at > 0 {
		at += strings.IndexByte(normalise(text)[at:], '\n') + 1
	}
	return text[:at] + pair + newline + text[at:]
}

// enclosing returns the innermost header or inline table that holds key, or the zero place for the
// top of the file, and the last value written directly in it.
func enclosing(places []place, key Key) (parent, last place) {
	for _, p := range places {
		if p.kind != plainValue && len(p.key) > len(parent.key) && hasPrefix(key, p.key) {
			parent = p
		}
	}
	for _, p := range places {
		if p.isIn(parent) {
			last = p
		}
	}
	return parent, last
}

// openedByDots reports whether a table exists through keys like name.x = 1, and so cannot get a header.
func openedByDots(places []place, parent place, name string) bool {
	return slices.ContainsFunc(places, func(p place) bool { return p.isIn(parent) && p.key[p.scope] == name })
}

func (p place) isIn(table place) bool {
	return p.kind != header && p.scope == len(table.key) && hasPrefix(p.key, table.key)
}

func hasPrefix(key, prefix Key) bool {
	return len(key) >= len(prefix) && slices.Equal(key[:len(prefix)], prefix)
}

// Rename returns the text with the last part of a key changed wherever it is written: in a header, a
// dotted key or an inline table. If the new key is there already, nothing changes.
func Rename(text string, key Key, name string) string {
	last := len(key) - 1
	renamed := append(slices.Clone(key[:last]), name)
	places, _ := outline(normalise(text))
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
