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

func (p *parser) readRLE() error {
	var frame rleFrame
	if err := p.readRLEHead(&frame); err != nil {
		return err
	}
	corner, near := frame.corner(p.universe().Rule())
	if err := p.readRuns(corner); err != nil {
		return err
	}
	for line := range p.lines { // whatever follows the pattern is for people
		if len(line) > 0 && line[0] == '#' {
			p.remark(line)
		} else {
			p.listen(p.line(), line)
		}
	}
	if p.at = -1; !near {
		return p.Universe.Move(frame.left, frame.top)
	}
	return nil
}

// readRLEHead reads up to the first line of cells.
func (p *parser) readRLEHead(frame *rleFrame) error {
	awaited := true // a header may still come
	titles := 0     // above an RLE that has no header
	if p.Inferred {
		_, lines := contentLines(p.text[:min(len(p.text), detectBytes)])
		titles = startOfRuns(lines)
	}
	for line := range p.lines {
		var err error
		switch {
		case len(line) == 0:
		case line[0] == '#':
			err = p.readRLERemark(line, frame)
		case isHeader(line):
			awaited, err = false, p.readHeader(line, frame)
		case awaited && line[0] == '!':
			p.comment(lex.Trim(line[1:]))
		case awaited && titles > 0:
			titles, err = titles-1, p.note(p.line(), line)
		case awaited && hasHeader(p.text[p.at:min(p.at+detectBytes, len(p.text))]):
			if rule, ok := namedRule(line); ok {
				err = p.obey(rule)
			} else {
				p.comment(line)
			}
		default:
			p.next = p.at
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
func (p *parser) readHeader(line []byte, frame *rleFrame) error {
	rest := string(line)
	for {
		key, value, ok := strings.Cut(rest, "=")
		if !ok {
			break
		}
		key, value = strings.ToLower(strings.TrimFunc(key, func(r rune) bool { return r == ',' || lex.IsBlank(r) })), strings.TrimFunc(value, lex.IsBlank)
		if key == "rule" {
			return p.readHeaderRule(value, line)
		}
		rest = strings.TrimLeft(value, "+-0123456789")
		size, _ := strconv.ParseInt(value[:len(value)-len(rest)], 10, 64) // a size that makes no sense is as good as none
		switch key {
		case "x":
			frame.width = size
		case "y":
			frame.height = size
		}
	}
	p.resumeAt(strings.TrimLeft(rest, ", \t;"), line)
	return nil
}

func (p *parser) readHeaderRule(value string, line []byte) error {
	// Pasting can join the cells to the header.
	if rule, cells, ok := strings.Cut(value, " "); ok && strings.ContainsAny(cells, "$!") {
		p.resumeAt(cells, line)
		value = rule
	}
	return p.obey(strings.TrimRight(value, ",;"))
}

// resumeAt has the end of the present line read again, as a line of its own.
func (p *parser) resumeAt(end string, line []byte) {
	if end != "" {
		p.next = p.at + bytes.Index(p.text[p.at:], line) + len(line) - len(end)
	}
}

func (p *parser) readRLERemark(line []byte, frame *rleFrame) error {
	if fields, ok := bytes.CutPrefix(line, []byte("#CXRLE")); ok {
		return p.readExtension(string(fields), frame)
	}
	letter, rest := tag(line)
	if _, named := namedRule(line); letter == 'r' || letter == 'R' && named && bytes.ContainsRune(rest, '/') {
		return p.setRule(string(rest))
	}
	if fields := strings.Fields(string(rest)); (letter == 'P' || letter == 'R') && len(fields) == 2 && frame.place(fields[0], fields[1]) {
		return nil
	}
	p.remark(line)
	return nil
}

// readExtension reads Golly's "Pos=x,y Gen=n".
func (p *parser) readExtension(fields string, frame *rleFrame) error {
	fields = strings.NewReplacer(" = ", "=", " =", "=", "= ", "=", ", ", ",").Replace(fields)
	for field := range strings.FieldsSeq(fields) {
		switch key, value, _ := strings.Cut(field, "="); strings.ToLower(key) {
		case "pos":
			if x, y, _ := strings.Cut(value, ","); !frame.place(x, y) {
				return errors.New("expected a position such as Pos=-4,7")
			}
		case "gen":
			if err := p.setGeneration(value); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *rleFrame) place(x, y string) bool {
	left, leftOK := bigNumber(x)
	top, topOK := bigNumber(y)
	if leftOK && topOK {
		f.left, f.top = left, top
	}
	return leftOK && topOK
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
