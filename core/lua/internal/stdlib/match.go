package stdlib

import (
	"strings"

	glua "github.com/yuin/gopher-lua"
)

const (
	noMatch    = -1
	noEnd      = -1 // of a capture that is a position
	matchSteps = 2
)

type span struct{ start, end int }

// matcher tries a pattern on a text, paying for each attempt. It recurses once for each item.
type matcher struct {
	*pattern
	lib   *Library
	text  string
	whole span
	spans [maxCaptures]span
}

func (l *Library) newMatcher(text, patternText string) *matcher {
	if len(patternText) > maxPattern {
		l.breakLimit("the pattern is too long: it may have %d bytes", maxPattern)
	}
	p, err := parsePattern(patternText)
	if err != nil {
		l.argError(2, err)
	}
	l.Spend(4 * len(patternText))
	return &matcher{pattern: p, lib: l, text: text}
}

// search finds the first match that starts at or after from.
func (m *matcher) search(from int) bool {
	for at := from; at <= len(m.text) && (at == from || !m.anchored); at++ {
		if end := m.match(m.items, at); end != noMatch {
			m.whole = span{at, end}
			return true
		}
	}
	return false
}

// match returns where the items end if they match at that place.
func (m *matcher) match(items []patternItem, at int) int {
	m.lib.Spend(matchSteps)
	if len(items) == 0 || at == noMatch {
		return at
	}
	switch it := &items[0]; it.kind {
	case bytesItem:
		return m.matchBytes(it, items[1:], at)
	case openItem, positionItem:
		m.spans[it.capture] = span{at, noEnd}
	case closeItem:
		m.spans[it.capture].end = at
	case againItem:
		earlier := m.spans[it.capture]
		if earlier.end < earlier.start || !strings.HasPrefix(m.text[at:], m.text[earlier.start:earlier.end]) {
			return noMatch
		}
		at += earlier.end - earlier.start
	case balancedItem:
		at = m.balanced(it.pair, at)
	case frontierItem:
		if it.set.has(m.byteAt(at-1)) || !it.set.has(m.byteAt(at)) {
			return noMatch
		}
	case endItem:
		if at < len(m.text) {
			return noMatch
		}
	}
	return m.match(items[1:], at)
}

func (m *matcher) byteAt(at int) byte {
	if at < 0 || at >= len(m.text) {
		return 0
	}
	return m.text[at]
}

func (m *matcher) matchBytes(it *patternItem, rest []patternItem, at int) int {
	least, most := 0, len(m.text)-at
	if it.count == 0 || it.count == '+' {
		least = 1
	}
	if it.count == 0 || it.count == '?' {
		most = min(most, 1)
	}
	run := 0
	for run < most && it.set.has(m.text[at+run]) {
		run++
	}
	m.lib.Spend(run / 8)
	for i := range run - least + 1 {
		taken := run - i
		if it.count == '-' {
			taken = i
		}
		if end := m.match(rest, at+taken); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *matcher) balanced(pair string, at int) int {
	if !strings.HasPrefix(m.text[at:], pair[:1]) {
		return noMatch
	}
	for depth := 1; at+1 < len(m.text); {
		m.lib.Spend(1)
		at++
		switch m.text[at] {
		case pair[1]:
			depth--
			if depth == 0 {
				return at + 1
			}
		case pair[0]:
			depth++
		}
	}
	return noMatch
}

// values returns the captures of the last match, or all of it if the pattern has none.
func (m *matcher) values() []glua.LValue {
	spans := m.spans[:m.captures]
	if len(spans) == 0 {
		spans = []span{m.whole}
	}
	values := make([]glua.LValue, len(spans))
	for i, s := range spans {
		values[i] = glua.LNumber(s.start + 1)
		if s.end != noEnd {
			values[i] = m.lib.text(strings.Clone(m.text[s.start:s.end]))
		}
	}
	return values
}

// after returns where to look for the next match, which is never at the same place.
func (m *matcher) after() int { return max(m.whole.end, m.whole.start+1) }
