package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"colony/core/life"
	"colony/core/pattern/internal/lex"
)

const pbmSpace = `(?:[\s\x{a0}]|#.*\n)+`

// pbmHeader matches the start of a plain PBM picture: P1, the width and the height, with comments among them.
var pbmHeader = lex.Regexp(`^[\s\x{a0}]*P1` + strings.Repeat(pbmSpace+`(\d{1,9})`, 2) + pbmSpace + `[01]`)

// readPBM reads a picture whose black pixels are alive. Its lines may end anywhere.
func readPBM(p *parser) error {
	header := pbmHeader().FindSubmatchIndex(p.in.text[:min(len(p.in.text), detectBytes)])
	width, _ := strconv.ParseInt(string(p.in.text[header[2]:header[3]]), 10, 64) // they are a few digits
	height, _ := strconv.ParseInt(string(p.in.text[header[4]:header[5]]), 10, 64)
	pixels, count := header[1]-1, int64(0)
	for line := range p.in.lines {
		if at := bytes.IndexByte(line, '#'); at >= 0 {
			if err := p.notes.add(p.in.line(), line[at:]); err != nil {
				return err
			}
		}
	}
	u, inComment := p.universe(), false
	for i, c := range string(p.in.text[pixels:]) {
		p.in.at = pixels + i
		switch {
		case c == '#' || c == '\n':
			inComment = c == '#'
		case inComment || lex.IsBlank(c):
		case c != '0' && c != '1':
			return fmt.Errorf("unexpected %s in a PBM picture, which has only 0 and 1",
				lex.Excerpt(p.in.text[p.in.at:]))
		case count == width*height:
			return errors.New("the picture goes on past its size: a file can hold only one")
		default:
			if err := u.Set(life.Point{X: count % width, Y: count / width}, uint8(c-'0')); err != nil {
				return err
			}
			count++
		}
	}
	p.in.at = header[2]
	if count < width*height {
		return fmt.Errorf("a picture of %d by %d needs %d digits, and this has %d", width, height, width*height, count)
	}
	return nil
}
