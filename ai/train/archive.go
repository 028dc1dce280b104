package train

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/expectimax"
	"colony/core/split"
	"colony/internal/textenc"
)

// Version 2 has more kinds of rival, and marks rematches. A game of version 1 reads the same way.
const archiveVersion = 2

// record is a game as one line of JSON. A step is from, to, pieces, prospect in thousandths, explored.
// A sibling is from, to, pieces, value in thousandths, and the index of the step that was played instead.
type record struct {
	Version  int      `json:"version"`
	Rules    string   `json:"rules"`
	Start    string   `json:"start"`
	Expert   int      `json:"expert"`
	Rivals   int      `json:"rivals"`
	Rematch  bool     `json:"rematch,omitempty"`
	Steps    [][5]int `json:"steps"`
	Siblings [][5]int `json:"siblings,omitempty"`
}

func encodeGames(games []game) ([]byte, error) {
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	for _, g := range games {
		r := record{
			Version: archiveVersion, Rules: g.Rules, Start: g.Start, Expert: g.Expert, Rivals: int(g.Rivals),
			Rematch: g.Rematch,
		}
		for i, t := range g.Turns {
			r.Steps = append(r.Steps, encodeStep(t.Step, t.Prospect, 0))
			if t.Explored {
				r.Steps[i][4] = 1
			}
			for _, sibling := range t.Siblings {
				r.Siblings = append(r.Siblings, encodeStep(sibling.Step, sibling.Value, i))
			}
		}
		if err := encoder.Encode(r); err != nil {
			return nil, err
		}
	}
	return lines.Bytes(), nil
}

func encodeStep(s split.Step, value float32, last int) [5]int {
	return [5]int{int(s.From), int(s.To), int(s.Pieces), int(1000 * value), last}
}

func decodeStep(s [5]int) expectimax.Valued {
	return expectimax.Valued{
		Step:  split.Step{From: split.Cell(s[0]), To: split.Cell(s[1]), Pieces: uint8(s[2])},
		Value: float32(s[3]) / 1000,
	}
}

// Read learns from games that [Session.Play] returned earlier. It skips a game that is cut short, as
// a stopped run leaves it.
func (s *Session) Read(archive io.Reader) error {
	lines := bufio.NewScanner(archive)
	number := 1
	for ; lines.Scan(); number++ {
		line := bytes.TrimSpace(textenc.Decode(lines.Bytes()))
		if len(line) == 0 {
			continue
		}
		g, err := decodeGame(line)
		if err != nil && isTorn(line) {
			continue
		}
		if err == nil {
			err = s.learn(&g)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("line %d: %w", number, err)
	}
	return nil
}

// isTorn reports whether a line is the beginning of a record.
func isTorn(line []byte) bool {
	return line[0] == '{' && errors.Is(json.NewDecoder(bytes.NewReader(line)).Decode(new(record)), io.ErrUnexpectedEOF)
}

func decodeGame(line []byte) (game, error) {
	var r record
	if err := json.Unmarshal(line, &r); err != nil {
		return game{}, err
	}
	if r.Version < 1 || r.Version > archiveVersion {
		return game{}, fmt.Errorf("the game has version %d, and this program reads up to version %d", r.Version,
			archiveVersion)
	}
	g := game{Rules: r.Rules, Start: r.Start, Expert: r.Expert, Rivals: evaluation.Kind(r.Rivals), Rematch: r.Rematch}
	for _, s := range r.Steps {
		played := decodeStep(s)
		g.Turns = append(g.Turns, turn{Step: played.Step, Prospect: played.Value, Explored: s[4] != 0})
	}
	for _, s := range r.Siblings {
		if s[4] < 0 || s[4] >= len(g.Turns) {
			return game{}, errDamaged
		}
		g.Turns[s[4]].Siblings = append(g.Turns[s[4]].Siblings, decodeStep(s))
	}
	return g, nil
}
