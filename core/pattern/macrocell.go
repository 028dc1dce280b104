package pattern

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/bits"
	"strconv"

	"colony/core/life"
	"colony/core/pattern/internal/lex"
)

// maxSquares bounds the lines of a macrocell file.
const maxSquares = 4_000_000

var errTooManySquares = fmt.Errorf("the pattern is too large: a macrocell file can have %d squares and %d MiB",
	maxSquares, maxFileBytes>>20)

func readMacrocell(p *parser) error {
	var squares []life.Square
	var places []int // of each square in the text
	for line := range p.in.lines {
		var err error
		switch {
		case len(line) == 0 || line[0] == '[':
		case line[0] == '#':
			err = readMacrocellRemark(p, line)
		case len(squares) == maxSquares:
			err = errTooManySquares
		default:
			var square life.Square
			square, err = parseSquare(line, p.rule.history)
			squares, places = append(squares, square), append(places, p.in.at)
		}
		if err != nil {
			return err
		}
	}
	var err error
	p.in.at = -1
	p.Universe, err = life.FromQuadtree(p.rule.chosen(), squares)
	if fault, ok := errors.AsType[*life.SquareError](err); ok {
		p.in.at = places[fault.Index]
	}
	return err
}

func readMacrocellRemark(p *parser, line []byte) error {
	switch letter, rest := tag(line); {
	case letter == 'R':
		return p.rule.set(string(rest))
	case letter == 'G':
		return p.setGeneration(string(rest))
	case bytes.HasPrefix(line, []byte("#FRAME")):
		return errors.New("macrocell files with a timeline are not supported")
	}
	p.notes.tagged(p.in.line(), line)
	return nil
}

// parseSquare reads a leaf or a square. Under history, only the odd states are kept, as 1.
func parseSquare(line []byte, history bool) (life.Square, error) {
	if !isDigit(line[0]) {
		return parseLeaf(line)
	}
	var numbers [5]uint32
	n := 0
	for field := range bytes.FieldsSeq(line) {
		number, err := strconv.ParseUint(string(field), 10, 31)
		n++
		if err != nil || n > len(numbers) {
			n = 0
			break
		}
		numbers[n-1] = uint32(number)
	}
	if n != len(numbers) {
		return life.Square{}, fmt.Errorf("expected a level and four quarters, not %s", lex.Excerpt(line))
	}
	square := life.Square{Level: int(numbers[0]), Quarters: [4]uint32(numbers[1:])}
	if history && square.Level == 1 {
		for i := range square.Quarters {
			square.Quarters[i] &= 1
		}
	}
	return square, nil
}

func parseLeaf(line []byte) (life.Square, error) {
	square := life.Square{Level: 3}
	x, y := 0, 0
	for _, c := range line {
		switch {
		case c == '$':
			x, y = 0, y+1
		case c == '.':
			x++
		case c == '*' && x < 8 && y < 8:
			square.Bits |= 1 << (8*y + x)
			x++
		default:
			return square, fmt.Errorf("expected 8×8 cells written with . * and $, not %s", lex.Excerpt(line))
		}
	}
	return square, nil
}

func writeMacrocell(w *writer, p *Pattern) error {
	squares, err := p.Universe.Quadtree()
	if err != nil {
		return err
	}
	if rule := p.Universe.Rule(); rule.File() != "" && rule.States() == 2 { // Golly's RuleLoader takes no 8×8 leaves
		squares = withoutLeaves(squares)
	}
	if w.oversize {
		writeSquares(w, p, squares)
		return nil
	}
	return writeQuadtree(w, p, squares, maxSquares, maxFileBytes)
}

// withoutLeaves spells out each leaf of 8×8 cells as squares of the levels 1 to 3.
func withoutLeaves(squares []life.Square) (all []life.Square) {
	known := map[life.Square]uint32{}
	number := func(s life.Square) uint32 {
		if known[s] == 0 && s.Quarters != [4]uint32{} {
			all = append(all, s)
			known[s] = uint32(len(all))
		}
		return known[s]
	}
	var spell func(bits uint64, level int) uint32
	spell = func(bits uint64, level int) uint32 {
		if level == 0 {
			return uint32(bits & 1)
		}
		s, half := life.Square{Level: level}, 1<<(level-1)
		for i := range s.Quarters {
			s.Quarters[i] = spell(bits>>(i%2*half+i/2*half*8), level-1)
		}
		return number(s)
	}
	numbers := make([]uint32, len(squares)+1) // the new ones, by the old
	for i, s := range squares {
		if s.Bits != 0 {
			numbers[i+1] = spell(s.Bits, s.Level)
			continue
		}
		for j, quarter := range s.Quarters {
			s.Quarters[j] = numbers[quarter]
		}
		numbers[i+1] = number(s)
	}
	return all
}

// GollyRunsMacrocell reports whether Golly can run a macrocell file of a rule. Its Larger than Life reads none,
// and its HashLife refuses rules that alternate and gets MAP rules wrong in such a file, even in its own.
func GollyRunsMacrocell(rule *life.Rule) bool {
	even, odd := rule.Inverted()
	return even == odd && !beyondHashLife().MatchString(rule.String())
}

var beyondHashLife = lex.Regexp(`^(R\d+,|MAP)`)

// writeQuadtree writes a macrocell file, unless it would have more squares or bytes than can be read.
func writeQuadtree(w *writer, p *Pattern, squares []life.Square, mostSquares, mostBytes int) error {
	if len(squares) > mostSquares {
		return life.ErrTooLarge
	}
	const longestLine = 8*9 + 1
	if 2*longestLine*len(squares) > mostBytes { // the comments get the other half
		counter := &countingWriter{Writer: io.Discard}
		trial := &writer{Writer: bufio.NewWriter(counter)}
		writeSquares(trial, p, squares)
		if trial.Flush() != nil || counter.count > mostBytes {
			return life.ErrTooLarge
		}
	}
	writeSquares(w, p, squares)
	return nil
}

func writeSquares(w *writer, p *Pattern, squares []life.Square) {
	fmt.Fprintf(w, "[M2] (colony)\n#R %v\n", p.Universe.Rule())
	if generation := p.Universe.Generation(); generation.Sign() != 0 {
		fmt.Fprintf(w, "#G %v\n", generation)
	}
	w.remarks(p, "#N ", "#O ", "#C ")
	for _, s := range squares {
		if s.Bits == 0 {
			fmt.Fprintln(w, s.Level, s.Quarters[0], s.Quarters[1], s.Quarters[2], s.Quarters[3])
			continue
		}
		for rows := s.Bits; rows != 0; rows >>= 8 {
			for x := range bits.Len8(uint8(rows)) {
				w.text(".*"[rows>>x&1:][:1])
			}
			w.text("$")
		}
		w.text("\n")
	}
}
