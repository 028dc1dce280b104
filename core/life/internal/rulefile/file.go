// Package rulefile reads Golly's .rule files.
package rulefile

import (
	"errors"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"colony/core/life/internal/ruletree"
)

// File is what a .rule file says.
type File struct {
	Tree    *ruletree.Tree
	Colours map[uint8]color.RGBA
	Names   map[uint8]string
}

// line is a line of a section that is not blank once its comment is cut off.
type line struct {
	number int
	text   string
}

func (l line) errorf(format string, arguments ...any) error {
	return fmt.Errorf("line %d: %w", l.number, fmt.Errorf(format, arguments...))
}

// section is the lines after a heading such as @TABLE.
type section struct {
	heading line
	lines   []line
}

// Parse reads the text of a file. Its errors name the line, if there is one to blame.
func Parse(text string) (*File, error) {
	sections := split(text)
	table, tree := sections["@TABLE"], sections["@TREE"]
	var f File
	var err error
	switch {
	case table != nil && (tree == nil || table.heading.number < tree.heading.number):
		f.Tree, err = parseTable(table)
	case tree != nil:
		f.Tree, err = parseTree(tree)
	default:
		err = errors.New("there is no @TABLE and no @TREE")
	}
	if err != nil {
		return nil, err
	}
	if colours := sections["@COLORS"]; colours != nil {
		f.Colours = parseColours(colours.lines, f.Tree.States)
	}
	if names := sections["@NAMES"]; names != nil {
		f.Names = parseNames(names.lines)
	}
	return &f, nil
}

// split returns the first section under each heading.
func split(text string) map[string]*section {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text)
	sections, current, number := map[string]*section{}, new(section), 0
	for whole := range strings.Lines(text) {
		number++
		content, _, _ := strings.Cut(whole, "#")
		switch content = strings.TrimSpace(content); {
		case content == "", strings.HasPrefix(content, "```"):
		case content[0] == '@':
			current = &section{heading: line{number, strings.ToUpper(strings.Fields(content)[0])}}
			if sections[current.heading.text] == nil {
				sections[current.heading.text] = current
			}
		default:
			current.lines = append(current.lines, line{number, content})
		}
	}
	return sections
}

// integer reads an integer within limits. what names it in the error.
func (l line) integer(what, text string, least, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, l.errorf("%s must be from %d to %d, not %.20q", what, least, most, text)
	}
	return n, nil
}

// parseColours passes over a line that it cannot use, as Golly does, since no cell depends on it.
func parseColours(lines []line, states int) map[uint8]color.RGBA {
	colours := map[uint8]color.RGBA{}
	for _, l := range lines {
		var n []uint8
		for field := range strings.FieldsSeq(strings.ReplaceAll(l.text, ",", " ")) {
			value, err := strconv.ParseUint(field, 10, 8)
			if err != nil {
				break
			}
			n = append(n, uint8(value))
		}
		switch {
		case len(n) >= 6: // a gradient over all states but 0
			for state := 1; state < states; state++ {
				mix := func(i int) uint8 { return uint8(int(n[i]) + (int(n[i+3])-int(n[i]))*(state-1)/max(states-2, 1)) }
				colours[uint8(state)] = color.RGBA{mix(0), mix(1), mix(2), 255}
			}
		case len(n) >= 4 && int(n[0]) < states:
			colours[n[0]] = color.RGBA{n[1], n[2], n[3], 255}
		}
	}
	return colours
}

func parseNames(lines []line) map[uint8]string {
	names := map[uint8]string{}
	for _, l := range lines {
		words := strings.Fields(strings.ToValidUTF8(l.text, "?"))
		if state, err := strconv.ParseUint(words[0], 10, 8); err == nil {
			names[uint8(state)] = fmt.Sprintf("%.40s", strings.Join(words[1:], " "))
		}
	}
	return names
}
