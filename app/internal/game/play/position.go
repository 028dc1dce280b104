package play

import (
	"fmt"
	"strings"

	"colony/core/split"
)

// IsPosition reports whether a text begins as a position does, whole or not.
func IsPosition(data []byte) bool {
	return strings.HasPrefix(positionText(string(data[:min(len(data), 4096)])), "players ")
}

// positionText drops the quotes and the words of the protocol that may have been copied with a position.
func positionText(raw string) string {
	r := newReader([]byte(raw))
	var lines []string
	for r.next() {
		lines = append(lines, r.words())
	}
	text := strings.Trim(strings.Join(lines, " "), "\"'`“” ")
	return strings.TrimPrefix(strings.TrimPrefix(text, "position "), "fen ")
}

// ReadPosition reads a position as people paste it.
func ReadPosition(rules split.Rules, text string) (split.Position, error) {
	return split.ParsePosition(rules, positionText(text))
}

// ParseStudy reads a position under the standard rules, as a study. Its errors begin with the name.
func ParseStudy(name string, data []byte) (*Game, error) {
	p, err := ReadPosition(split.Standard(), string(data[:min(len(data), maxSaveSize)]))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return NewStudy(p)
}

// firstPosition returns the position before the first move.
func (s Setup) firstPosition() (split.Position, error) {
	if s.Start == "" {
		return split.Start(s.Rules)
	}
	p, err := split.ParsePosition(s.Rules, s.Start)
	if err == nil && p.Players() != s.Rules.Players {
		err = fmt.Errorf("the position is for %d players, but the game for %d", p.Players(), s.Rules.Players)
	}
	return p, err
}
