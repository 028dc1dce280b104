package ugi

import (
	"errors"
	"fmt"
	"regexp"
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
	if err := s.renewVariant(); err != nil {
		return err
	}
	p, err := s.history.follow(s.rules, args)
	if err == nil {
		s.position = p
	}
	return err
}

// spacedCount finds the second word of a move such as "C4-C7 x5".
var spacedCount = regexp.MustCompile(` ([xX×]\d+)\b`)

// ParsePosition reads the words after "position": "startpos" or "fen" and a position, and then
// perhaps "moves" and the moves to play from there.
func ParsePosition(rules split.Rules, words []string) (split.Position, error) {
	return new(history).follow(rules, words)
}

func cutMoves(words []string) (start, moves []string) {
	i := slices.Index(words, "moves")
	if i < 0 {
		return words, nil
	}
	return words[:i], strings.Fields(spacedCount.ReplaceAllString(strings.Join(words[i+1:], " "), "$1"))
}

func parseStart(rules split.Rules, words []string) (split.Position, error) {
	switch {
	case len(words) == 1 && words[0] == "startpos":
		return split.Start(rules)
	case len(words) > 0 && words[0] == "fen":
		return split.ParsePosition(rules, strings.Join(words[1:], " "))
	}
	return split.Position{}, errors.New("write: position startpos [moves ...], or position fen POSITION [moves ...]")
}

func playText(p split.Position, text string, number int) (split.Position, error) {
	m, err := p.Field().ParseMove(text)
	if err == nil {
		p, err = p.Play(m)
	}
	if err != nil {
		return split.Position{}, fmt.Errorf("move number %d: %w", number, err)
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
		// A runner waits for a response. The game cannot go on, and nobody has won it.
		s.complain(err)
		answer = map[string]string{"p1turn": answer, "gameover": "true", "result": "none"}[args[0]]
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
