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
func readMCell(p *parser) error {
	var game, rule, board string
	var cells []byte
	gameAt, ruleAt, named, wrap := 0, 0, false, false
	for line := range p.in.lines {
		key, value, _ := bytes.Cut(line, []byte(" "))
		value = lex.Trim(value)
		switch string(key) {
		case "#GAME":
			game, gameAt = string(value), p.in.at
		case "#RULE": // a long one takes several lines
			if !named {
				rule, ruleAt = rule+string(value), p.in.at
			}
		case "#GOLLY": // Golly's name for the rule
			rule, ruleAt, named = string(value), p.in.at, true
		case "#BOARD":
			board = strings.Replace(string(value), "x", ",", 1)
		case "#WRAP":
			wrap = string(value) == "1"
		case "#D":
			p.notes.comment(p.in.line(), value)
		case "#L":
			cells = append(cells, value...)
		}
	}
	if !named && !slices.Contains([]string{"", "Life", "Generations", "Larger than Life"}, game) {
		p.in.at = gameAt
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
	if err := p.rule.set(rule); err != nil {
		p.in.at = ruleAt
		return err
	}
	p.in.at = -1
	return readCentred(p, cells)
}

// readCentred reads the cells of an RLE, and puts them in the middle of a bounded grid.
func readCentred(p *parser, cells []byte) error {
	rule := p.rule.chosen()
	open, err := rule.OnGrid("")
	if err != nil {
		return err
	}
	inner := newParser(Options{Rule: open, MaxBytes: p.options.MaxBytes})
	inner.in.reset(cells)
	if err := readRuns(inner, life.Point{}); err != nil {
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
