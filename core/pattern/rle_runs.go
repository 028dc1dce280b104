package pattern

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"unicode/utf8"

	"colony/core/life"
	"colony/core/pattern/internal/lex"
)

// runReader reads the cells of an RLE.
type runReader struct {
	pen
	in             *scanner
	notes          notes
	history        bool // see ruleChoice
	left           int64
	count          int64
	counted, ended bool
}

// readRuns reads the cells of an RLE, up to its "!".
func readRuns(p *parser, corner life.Point) error {
	r := &runReader{in: &p.in, notes: p.notes, history: p.rule.history, left: corner.X}
	r.pen = pen{universe: p.universe(), maxBytes: p.options.maxBytes(), start: corner}
	for !r.ended && r.in.scan() {
		if err := r.scanRuns(); err != nil {
			return err
		}
	}
	if r.counted && !r.ended {
		return errors.New("the file ends in the middle of a run")
	}
	return r.flush()
}

// scanRuns reads the text that is in hand.
func (r *runReader) scanRuns() error {
	text, n, count, counted, i := r.in.text, &r.pen, r.count, r.counted, r.in.next
	for ; i < len(text) && text[i] != '!'; i++ {
		var err error
		switch c := text[i]; {
		case isDigit(c):
			count, counted = count*10+int64(c-'0'), true
			if count > life.Reach/2 {
				r.in.at = i
				return errTooFar
			}
			continue
		case c == '\n' || c == ' ' || c == '\t':
			continue
		case c == '$':
			err = n.moveTo(life.Point{X: r.left, Y: n.start.Y + orOne(count, counted)})
		case !counted && i+8 <= len(text) && isEightCells(text[i:]):
			var length int
			length, err = n.putLetters(text[i:])
			i += length - 1
		case c == 'b':
			err = n.put(orOne(count, counted), 0)
		case c == 'o':
			err = n.put(orOne(count, counted), 1)
		default:
			state, length, isCell := r.readSymbol(i)
			if length == 0 {
				r.in.at = i
				return fmt.Errorf("unexpected %s in the cells of an RLE", lex.Excerpt(text[i:]))
			}
			i += length - 1
			if !isCell {
				continue
			}
			err = n.put(orOne(count, counted), state)
		}
		count, counted = 0, false
		if err != nil {
			r.in.at = i
			return err
		}
	}
	r.in.at, r.in.next = max(i-1, 0), min(i+1, len(text))
	r.count, r.counted, r.ended = count, counted, i < len(text)
	return nil
}

func orOne(count int64, counted bool) int64 {
	if counted {
		return count
	}
	return 1
}

const eachByte = 0x0101010101010101

// isEightCells reports whether text begins with eight of b and o, which differ in the bits of 0x0d.
func isEightCells(text []byte) bool {
	word := binary.LittleEndian.Uint64(text)
	return word^word&eachByte*0x0d == 'b'*eachByte
}

// putLetters draws cells that have no counts, eight at a time, and returns how many. Programs often
// write dense fields that way.
func (n *pen) putLetters(text []byte) (length int, err error) {
	for ; length+8 <= len(text) && isEightCells(text[length:]); length += 8 {
		if n.used > 56 {
			if err := n.flush(); err != nil {
				return length, err
			}
		}
		const gather = 0x0102040810204080 // multiplies the low bit of each byte into the top byte
		n.cells |= binary.LittleEndian.Uint64(text[length:]) & eachByte * gather >> 56 << n.used
		n.used += 8
	}
	return length, nil
}

// readSymbol reads a state other than b and o, a comment or an unusual blank. The length is 0 if
// there is none of those at i.
func (r *runReader) readSymbol(i int) (state uint8, length int, isCell bool) {
	text := r.in.text[i:]
	number := 1
	switch c := text[0]; {
	case c == '#':
		line, _, _ := bytes.Cut(text, []byte("\n"))
		r.in.at = i
		r.notes.tagged(r.in.line(), lex.Trim(line))
		return 0, len(line), false
	case c == '.':
		return 0, 1, true
	case c >= 'A' && c <= 'X':
		number, length = int(c-'A')+1, 1
	case c >= 'p' && c <= 'y' && len(text) > 1 && text[1] >= 'A' && text[1] <= 'X':
		number, length = 24*int(c-'p'+1)+int(text[1]-'A')+1, 2
	case c >= 'p' && c <= 'z':
		length = 1
	default:
		if c, size := utf8.DecodeRune(text); lex.IsBlank(c) {
			return 0, size, false
		}
	}
	if r.history {
		number &= 1
	}
	if number >= life.MaxStates {
		return 0, 0, false
	}
	return uint8(number), length, true
}
