package pattern

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"colony/core/internal/wechsler"
	"colony/core/life"
	"colony/core/pattern/internal/lex"
)

// isApgcode recognises a prefix such as xs4_, and those of the kinds that name no cells.
func isApgcode(line []byte) bool {
	prefix, _, ok := bytes.Cut(line, []byte("_"))
	kind := string(bytes.TrimRight(prefix, "0123456789"))
	numbered := len(kind) < len(prefix) && slices.Contains([]string{"xs", "xp", "xq", "yl"}, kind)
	return ok && (numbered || kind == "ov" || kind == "zz")
}

func readApgcode(p *parser) error {
	for line := range p.in.lines {
		switch {
		case len(line) == 0:
		case line[0] == '#' || line[0] == '!':
			if err := p.notes.add(p.in.line(), line); err != nil {
				return err
			}
		case p.Universe != nil:
			return errors.New("a file can hold only one apgcode")
		default:
			if err := decodeApgcode(p, line); err != nil {
				return err
			}
		}
	}
	return nil
}

func decodeApgcode(p *parser, line []byte) error {
	if line[0] != 'x' {
		return fmt.Errorf("apgcodes like %s are not supported: only xs, xp and xq describe cells", lex.Excerpt(line))
	}
	code, rule, _ := bytes.Cut(line, []byte("/")) // as in the addresses of Catagolue
	if err := p.rule.set(string(rule)); err != nil {
		return err
	}
	_, cells, _ := bytes.Cut(code, []byte("_"))
	if bytes.Contains(cells, []byte("_")) {
		return errors.New("apgcodes of several states are not supported")
	}
	u := p.universe()
	return wechsler.Decode(string(cells), func(cell wechsler.Cell) error { return u.Set(life.Point(cell), 1) })
}

func writeApgcode(w *writer, p *Pattern) error {
	id, err := life.Identify(context.Background(), p.Universe, life.DefaultIdentifyLimit)
	switch {
	case err != nil:
		return err
	case id.Kind == life.Dies && id.After == 0:
		id.Apgcode = "xs0_0"
	case id.Apgcode == "" || id.After > 0:
		return errors.New("only a still life, oscillator or spaceship of moderate size, " +
			"on an unbounded grid, has an apgcode")
	default:
		if id.Apgcode, err = life.PhaseApgcode(context.Background(), p.Universe, id); err != nil {
			return err
		}
	}
	if rule := p.Universe.Rule().String(); rule != life.Conway().String() {
		id.Apgcode += "/" + rule
	}
	w.text(id.Apgcode + "\n")
	return nil
}
