package stdlib

import (
	"strings"

	"colony/core/message"
)

const (
	maxPattern  = 256
	maxCaptures = 32
)

// byteSet is the bytes that one item of a pattern matches.
type byteSet [4]uint64

func (b *byteSet) has(c byte) bool { return b[c/64]>>(c%64)&1 == 1 }

func (b *byteSet) addRange(first, last byte) {
	for c := int(first); c <= int(last); c++ {
		b[c/64] |= 1 << (c % 64)
	}
}

func (b *byteSet) invert() {
	for i := range b {
		b[i] = ^b[i]
	}
}

// classes holds each class, such as %d, as pairs of a first and a last byte.
var classes = map[byte]string{
	'a': "azAZ", 'c': "\x00\x1f\x7f\x7f", 'd': "09", 'l': "az", 'p': "!/:@[`{~",
	's': "\t\r  ", 'u': "AZ", 'w': "azAZ09", 'x': "09afAF", 'z': "\x00\x00",
}

// addEscape adds what %c stands for: a class, its opposite in upper case, or else c itself.
func (b *byteSet) addEscape(c byte) {
	const lowerCase = 'a' - 'A'
	ranges, ok := classes[c|lowerCase]
	if !ok {
		b.addRange(c, c)
		return
	}
	var class byteSet
	for i := 0; i < len(ranges); i += 2 {
		class.addRange(ranges[i], ranges[i+1])
	}
	if c&lowerCase == 0 {
		class.invert()
	}
	for i := range b {
		b[i] |= class[i]
	}
}

type itemKind int

const (
	bytesItem    itemKind = iota // a set, with a count
	openItem                     // (
	closeItem                    // )
	positionItem                 // ()
	againItem                    // %1
	balancedItem                 // %b()
	frontierItem                 // %f[set]
	endItem                      // $
)

type patternItem struct {
	kind    itemKind
	set     byteSet
	count   byte // one of * + - ?, or 0 for exactly once
	capture int
	pair    string
}

// pattern is a Lua pattern, as section 5.4.1 of the manual of Lua 5.1 defines it. The interpreter's
// own matcher cannot be stopped, and backtracking can take for ever.
type pattern struct {
	items    []patternItem
	anchored bool
	captures int

	rest string // not yet parsed
	open []int  // captures not yet closed
}

var errPatternEnds = message.New("the pattern ends too soon")

func parsePattern(text string) (*pattern, *message.Text) {
	p := &pattern{}
	for p.rest, p.anchored = strings.CutPrefix(text, "^"); p.rest != ""; {
		next, err := p.item()
		if err != nil {
			return nil, err
		}
		p.items = append(p.items, next)
	}
	switch {
	case len(p.open) > 0:
		return nil, message.New("a capture is not closed")
	case p.captures > maxCaptures:
		return nil, message.New("the pattern has too many captures")
	}
	return p, nil
}

func (p *pattern) take(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

func (p *pattern) next() (c byte) {
	c, p.rest = p.rest[0], p.rest[1:]
	return c
}

func (p *pattern) item() (it patternItem, err *message.Text) {
	switch {
	case p.take("()"):
		it = patternItem{kind: positionItem, capture: p.captures}
		p.captures++
	case p.take("("):
		it = patternItem{kind: openItem, capture: p.captures}
		p.open = append(p.open, p.captures)
		p.captures++
	case p.take(")"):
		if len(p.open) == 0 {
			return it, message.New("a capture is closed but not opened")
		}
		it = patternItem{kind: closeItem, capture: p.open[len(p.open)-1]}
		p.open = p.open[:len(p.open)-1]
	case p.rest == "$":
		it.kind, p.rest = endItem, ""
	case p.take("%b"):
		if len(p.rest) < 2 {
			return it, errPatternEnds
		}
		it.kind, it.pair, p.rest = balancedItem, p.rest[:2], p.rest[2:]
	case p.take("%f["):
		it.kind = frontierItem
		it.set, err = p.bracket()
	case len(p.rest) > 1 && p.rest[0] == '%' && p.rest[1] >= '0' && p.rest[1] <= '9':
		it.kind, it.capture, p.rest = againItem, int(p.rest[1])-'1', p.rest[2:]
		if it.capture < 0 || it.capture >= p.captures || len(p.open) > 0 && p.open[len(p.open)-1] == it.capture {
			err = message.New("the pattern names a capture that it does not have")
		}
	default:
		it.set, err = p.single()
		if p.rest != "" && strings.ContainsAny(p.rest[:1], "*+-?") {
			it.count = p.next()
		}
	}
	return it, err
}

func (p *pattern) single() (set byteSet, err *message.Text) {
	switch c := p.next(); {
	case c == '.':
		set.invert()
	case c == '[':
		return p.bracket()
	case c != '%':
		set.addRange(c, c)
	case p.rest == "":
		err = errPatternEnds
	default:
		set.addEscape(p.next())
	}
	return set, err
}

// bracket reads a set after its [.
func (p *pattern) bracket() (set byteSet, err *message.Text) {
	opposite := p.take("^")
	for first := true; first || !p.take("]"); first = false {
		if len(p.rest) < 2 {
			return set, errPatternEnds
		}
		switch c := p.next(); {
		case c == '%':
			set.addEscape(p.next())
		case len(p.rest) > 1 && p.rest[1] != ']' && p.take("-"):
			set.addRange(c, p.next())
		default:
			set.addRange(c, c)
		}
	}
	if opposite {
		set.invert()
	}
	return set, nil
}
