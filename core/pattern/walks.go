package pattern

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"colony/core/life"
	"colony/core/pattern/internal/lex"
)

// Step is a move to the next hex. Steps are numbered as [life.Hexagonal] lists its offsets.
type Step uint8

var stepNames = [...]string{"e", "se", "sw", "w", "nw", "ne"}

// String returns the step as a walk file has it.
func (s Step) String() string { return stepNames[s] }

// Walk is a way from hex 0,0 to another.
type Walk []Step

// Path returns the hexes that a walk visits, from 0,0 to the one that it flips.
func (w Walk) Path() []life.Point {
	offsets := life.Hexagonal.Offsets()
	path := make([]life.Point, len(w)+1)
	for i, step := range w {
		path[i+1] = path[i].Add(offsets[step])
	}
	return path
}

// maxWalks bounds the lines of a walk file.
const maxWalks = 2_000_000

func readWalks(p *parser) error {
	offsets := life.Hexagonal.Offsets()
	for line := range p.in.lines {
		walk, err := parseWalk(line)
		switch {
		case lex.IsComment(line), err != nil && p.Walks == nil && !mostlySteps(line):
			err = p.notes.add(p.in.line(), line)
		case err != nil || len(walk) == 0:
		case len(p.Walks) == maxWalks:
			err = fmt.Errorf("the file is too large: it can have %d walks", maxWalks)
		default:
			var end life.Point
			for _, step := range walk {
				end = end.Add(offsets[step])
			}
			u := p.universe()
			p.Walks, err = append(p.Walks, walk), u.Set(end, 1-min(u.Get(end), 1))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func isWalk(line []byte) bool {
	walk, err := parseWalk(line)
	return err == nil && len(walk) > 0
}

// mostlySteps tells a walk with a slip in it from a heading.
func mostlySteps(line []byte) bool {
	steps, others := 0, 0
	for _, c := range bytes.ToLower(line) {
		if strings.IndexByte("nsew", c) >= 0 {
			steps++
		} else if isLetter(c) || isDigit(c) || c >= utf8.RuneSelf {
			others++
		}
	}
	return steps >= 2*others
}

func parseWalk(line []byte) (Walk, error) {
	var walk Walk
next:
	for len(line) > 0 {
		if r, size := utf8.DecodeRune(line); r == ',' || r == ';' || r == '"' || lex.IsBlank(r) {
			line = line[size:]
			continue
		}
		for step, name := range stepNames {
			if line[0]|0x20 == name[0] && (len(name) == 1 || len(line) > 1 && line[1]|0x20 == name[1]) {
				walk, line = append(walk, Step(step)), line[len(name):]
				continue next
			}
		}
		return nil, fmt.Errorf("expected one of the steps e, se, sw, w, nw and ne, not %s", lex.Excerpt(line))
	}
	return walk, nil
}

func writeWalks(w *writer, p *Pattern) error {
	cells, err := listedCells(p.Universe)
	if err != nil {
		return err
	}
	bounds, _ := p.Universe.Bounds()
	w.rule(&Pattern{Universe: p.Universe}, "#R ", life.HexFloor())
	population, _ := p.Universe.Population().Float64()
	if population == 0 {
		w.text("ew\new\n") // one hex, flipped twice
	}
	furthest := max(-bounds.Min.X, -bounds.Min.Y, bounds.Max.X, bounds.Max.Y)
	if population > maxWalks || 3*population*float64(furthest) > maxPictureBytes {
		return life.ErrTooLarge
	}
	along := func(distance int64, forward, back string) string {
		return strings.Repeat(forward, int(max(distance, 0))) + strings.Repeat(back, int(max(-distance, 0)))
	}
	for cell := range cells {
		walk := along(cell.X, "e", "w") + along(cell.Y, "sw", "ne")
		if walk == "" {
			walk = "ew"
		}
		w.text(walk + "\n")
	}
	return nil
}
