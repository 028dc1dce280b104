package ugi

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"colony/core/split"
)

func (s *server) newGame() error {
	s.remember()
	s.recall()
	return s.setPosition([]string{"startpos"})
}

func (s *server) setPosition(args []string) error {
	p, err := ParsePosition(s.rules, args)
	if err == nil {
		s.position = p
	}
	return err
}

// ParsePosition reads the words after "position": "startpos" or "fen" and a position, and then
// perhaps "moves" and the moves to play from there.
func ParsePosition(rules split.Rules, words []string) (p split.Position, err error) {
	var moves []string
	if i := slices.Index(words, "moves"); i >= 0 {
		words, moves = words[:i], words[i+1:]
	}
	switch {
	case len(words) == 1 && words[0] == "startpos":
		p, err = split.Start(rules)
	case len(words) > 0 && words[0] == "fen":
		p, err = split.ParsePosition(rules, strings.Join(words[1:], " "))
	default:
		err = errors.New("write: position startpos [moves ...], or position fen POSITION [moves ...]")
	}
	if err != nil {
		return split.Position{}, err
	}
	for i, text := range moves {
		m, err := split.ParseMove(text)
		if err == nil {
			p, err = p.Play(m)
		}
		if err != nil {
			return split.Position{}, fmt.Errorf("move number %d: %w", i+1, err)
		}
	}
	return p, nil
}

func (s *server) query(args []string) error {
	p := &s.position
	var answer string
	switch strings.Join(args, " ") {
	case "p1turn":
		answer = strconv.FormatBool(p.Turn() == 0)
	case "gameover":
		answer = strconv.FormatBool(p.Over())
	case "result":
		answer = result(p)
	default:
		return errors.New("write: query p1turn, query gameover or query result")
	}
	if err := p.Err(); err != nil {
		return err
	}
	s.say("response " + answer)
	return nil
}

func result(p *split.Position) string {
	if !p.Over() {
		return "none"
	}
	if leaders := p.Leaders(); len(leaders) == 1 {
		return fmt.Sprintf("p%dwin", leaders[0]+1)
	}
	return "draw"
}
