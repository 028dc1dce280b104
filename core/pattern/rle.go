package pattern

import (
	"bytes"
	"errors"
	"math/big"
	"strconv"
	"strings"

	"colony/core/life"
	"colony/core/pattern/internal/lex"
)

// rleFrame is what the lines before the cells say about their place.
type rleFrame struct {
	left, top     *big.Int // nil if not given
	width, height int64    // as claimed, which is often wrong
}

// strayRuns matches cells and no prose: a living cell of two states, or else the end of a row.
var strayRuns = lex.Regexp(`^([\dbo ]*o[\dbo ]*|[\dbo.A-Xp-y ]*\$[\dbo.A-Xp-y$ ]*)(!|$)`)

func readRLE(p *parser) error {
	var frame rleFrame
	if err := readRLEHead(p, &frame); err != nil {
		return err
	}
	corner, near := frame.corner(p.universe().Rule())
	if err := readRuns(p, corner); err != nil {
		return err
	}
	for line := range p.in.lines { // whatever follows the pattern is for people
		if p.StrayLine == 0 && strayRuns().Match(line[:min(len(line), longestNote)]) {
			p.StrayLine = p.in.line()
		}
		if len(line) > 0 && line[0] == '#' {
			p.notes.tagged(p.in.line(), line)
		} else {
			p.notes.findRule(p.in.line(), line)
		}
	}
	p.in.at = -1
	if !near {
		return p.Universe.Move(frame.left, frame.top)
	}
	return nil
}

// readRLEHead reads up to the first line of cells.
func readRLEHead(p *parser, frame *rleFrame) error {
	awaited := true // a header may still come
	titles := 0     // above an RLE that has no header
	if p.Inferred {
		_, lines := contentLines(p.in.text[:min(len(p.in.text), detectBytes)])
		titles = startOfRuns(lines)
	}
	for line := range p.in.lines {
		var err error
		switch {
		case len(line) == 0:
		case line[0] == '#':
			err = readRLERemark(p, line, frame)
		case isHeader(line):
			awaited, err = false, readHeader(p, line, frame)
		case awaited && line[0] == '!':
			p.notes.comment(p.in.line(), lex.Trim(line[1:]))
		case awaited && titles > 0:
			titles, err = titles-1, p.notes.add(p.in.line(), line)
		case awaited && hasHeader(p.in.text[p.in.at:min(p.in.at+detectBytes, len(p.in.text))]):
			if rule, ok := namedRule(line); ok {
				err = p.rule.setOnce(rule)
			} else {
				p.notes.comment(p.in.line(), line)
			}
		default:
			p.in.next = p.in.at
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func isHeader(line []byte) bool {
	key, value, ok := bytes.Cut(line[:min(len(line), 32)], []byte("="))
	key = bytes.ToLower(lex.Trim(key))
	size, _, _ := bytes.Cut(value, []byte("rule"))
	return ok && (string(key) == "x" && !bytes.ContainsAny(size, "([{") || string(key) == "rule")
}

// hasHeader reports whether some line is the header of an RLE. Lines before it are taken as a title.
func hasHeader(body []byte) bool {
	header, _ := contentLines(body)
	return header >= 0
}

// readHeader reads a line such as "x = 3, y = 1, rule = B3/S23".
func readHeader(p *parser, line []byte, frame *rleFrame) error {
	rest := string(line)
	for {
		key, value, ok := strings.Cut(rest, "=")
		if !ok {
			break
		}
		key = strings.ToLower(strings.TrimFunc(key, func(r rune) bool { return r == ',' || lex.IsBlank(r) }))
		value = strings.TrimFunc(value, lex.IsBlank)
		if key == "rule" {
			return readHeaderRule(p, value, line)
		}
		rest = strings.TrimLeft(value, "+-0123456789")
		size, _ := strconv.ParseInt(value[:len(value)-len(rest)], 10, 64) // a senseless size is as good as none
		switch key {
		case "x":
			frame.width = size
		case "y":
			frame.height = size
		}
	}
	p.in.resumeAt(strings.TrimLeft(rest, ", \t;"), line)
	return nil
}

func readHeaderRule(p *parser, value string, line []byte) error {
	// Pasting can join the cells to the header.
	if rule, cells, ok := strings.Cut(value, " "); ok && strings.ContainsAny(cells, "$!") {
		p.in.resumeAt(cells, line)
		value = rule
	}
	return p.rule.setOnce(strings.TrimRight(value, ",;"))
}

func readRLERemark(p *parser, line []byte, frame *rleFrame) error {
	if fields, ok := bytes.CutPrefix(line, []byte("#CXRLE")); ok {
		return readExtension(p, string(fields), frame)
	}
	letter, rest := tag(line)
	if _, named := namedRule(line); letter == 'r' || letter == 'R' && named && bytes.ContainsRune(rest, '/') {
		return p.rule.set(string(rest))
	}
	if fields := strings.Fields(string(rest)); (letter == 'P' || letter == 'R') && len(fields) == 2 {
		if err := frame.place(fields[0], fields[1]); err == nil {
			return nil
		}
	}
	p.notes.tagged(p.in.line(), line)
	return nil
}

// readExtension reads Golly's "Pos=x,y Gen=n".
func readExtension(p *parser, fields string, frame *rleFrame) error {
	fields = strings.NewReplacer(" = ", "=", " =", "=", "= ", "=", ", ", ",").Replace(fields)
	for field := range strings.FieldsSeq(fields) {
		switch key, value, _ := strings.Cut(field, "="); strings.ToLower(key) {
		case "pos":
			x, y, _ := strings.Cut(value, ",")
			if err := frame.place(x, y); err != nil {
				return err
			}
		case "gen":
			if err := p.setGeneration(value); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *rleFrame) place(x, y string) error {
	left, leftOK := bigNumber(x)
	top, topOK := bigNumber(y)
	if !leftOK || !topOK {
		return errors.New("expected a position such as Pos=-4,7")
	}
	f.left, f.top = left, top
	return nil
}

// corner returns where the first cell goes. If that is not near, the cells go at 0,0 and must then be moved.
func (f *rleFrame) corner(rule *life.Rule) (corner life.Point, near bool) {
	area, bounded := rule.Grid()
	switch {
	case f.left != nil && max(f.left.BitLen(), f.top.BitLen()) < 60:
		return life.Point{X: f.left.Int64(), Y: f.top.Int64()}, true
	case f.left != nil || !bounded:
		return life.Point{}, f.left == nil
	case f.width > 0 && f.height > 0 && f.width <= area.Width() && f.height <= area.Height():
		// At 0,0 the pattern could hang over the edge. Golly centres it, and files rely on that.
		return life.Point{X: -(f.width / 2), Y: -(f.height / 2)}, true
	}
	return life.Point{X: area.Min.X % life.Reach, Y: area.Min.Y % life.Reach}, true
}
