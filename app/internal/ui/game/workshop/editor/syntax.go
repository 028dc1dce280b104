package editor

import (
	"regexp"
	"strings"
)

// role is what a piece of code is, for its colour.
type role int

const (
	plain role = iota
	comment
	quoted
	numeral
	keyword
)

// piece is a run of one role within a line.
type piece struct {
	start, end int // bytes of the line
	role       role
}

// tokens has one group for each role, in their order. Names match too, so that "x1" holds no numeral.
var tokens = regexp.MustCompile(`(--\[=*\[(?s:.*?)(?:\]=*\]|\z)|--.*)` +
	`|(\[=*\[(?s:.*?)(?:\]=*\]|\z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)` +
	`|(0[xX][[:xdigit:]]+|\d+\.?\d*(?:[eE][-+]?\d+)?)` +
	`|((?:and|break|do|else|elseif|end|false|for|function|goto|if|in|local` +
	`|nil|not|or|repeat|return|then|true|until|while)\b)` +
	`|\w+`)

// highlight returns the pieces of each line. Tabs are left out, since their width depends on the place.
func highlight(text string) [][]piece {
	roles := make([]role, len(text))
	for _, match := range tokens.FindAllStringSubmatchIndex(text, -1) {
		for r := comment; r <= keyword; r++ {
			for i := match[2*r]; i < match[2*r+1]; i++ {
				roles[i] = r
			}
		}
	}
	var lines [][]piece
	for line := range strings.SplitSeq(text, "\n") {
		var pieces []piece
		for i := range len(line) {
			switch last := len(pieces) - 1; {
			case line[i] == '\t':
			case last >= 0 && pieces[last].end == i && pieces[last].role == roles[i]:
				pieces[last].end++
			default:
				pieces = append(pieces, piece{i, i + 1, roles[i]})
			}
		}
		lines, roles = append(lines, pieces), roles[min(len(line)+1, len(roles)):]
	}
	return lines
}
