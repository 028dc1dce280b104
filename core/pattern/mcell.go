package pattern

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"colony/core/life"
	"colony/core/pattern/internal/lex"
)

// readMCell reads the files of Mirek's Cellebration, whose lines "#L" hold an RLE.
func (p *parser) readMCell() error {
	var game, rule, board string
	var cells []byte
	gameAt, ruleAt, named, wrap := 0, 0, false, false
	for line := range p.lines {
		key, value, _ := bytes.Cut(line, []byte(" "))
		switch value = lex.Trim(value); string(key) {
		case "#GAME":
			game, gameAt = string(value), p.at
		case "#RULE": // a long one takes several lines
			if !named {
				rule, ruleAt = rule+string(value), p.at
			}
		case "#GOLLY": // Golly's name for the rule
			rule, ruleAt, named = string(value), p.at, true
		case "#BOARD":
			board = strings.Replace(string(value), "x", ",", 1)
		case "#WRAP":
			wrap = string(value) == "1"
		case "#D":
			p.comment(value)
		case "#L":
			cells = append(cells, value...)
		}
	}
	if !named && !slices.Contains([]string{"", "Life", "Generations", "Larger than Life"}, game) {
		p.at = gameAt
		return fmt.Errorf("the MCell game %s is not supported", lex.Excerpt([]byte(game)))
	}
	if rule == "" {
		rule = life.Conway().String()
	}
	if board != "" && wrap {
		rule += ":T" + board
	} else if board != "" {
		rule += ":P" + board
	}
	if err := p.setRule(rule); err != nil {
		p.at = ruleAt
		return err
	}
	p.at = -1
	return p.readCentred(cells)
}

// readCentred reads the cells of an RLE, and puts them in the middle of a bounded grid.
func (p *parser) readCentred(cells []byte) error {
	rule := p.chosenRule()
	open, err := rule.OnGrid("")
	if err != nil {
		return err
	}
	inner := &parser{Pattern: &Pattern{}, options: Options{Rule: open, MaxBytes: p.options.MaxBytes}, text: cells}
	if err := inner.readRuns(life.Point{}); err != nil {
		return err
	}
	p.Universe = inner.Universe
	if _, bounded := rule.Grid(); !bounded {
		return nil
	}
	e := p.Universe.Extent()
	dx, dy := e.Left.Add(e.Left, e.Width.Rsh(e.Width, 1)), e.Top.Add(e.Top, e.Height.Rsh(e.Height, 1))
	if err := p.Universe.Move(dx.Neg(dx), dy.Neg(dy)); err != nil {
		return err
	}
	return p.Universe.SetRule(rule)
}
