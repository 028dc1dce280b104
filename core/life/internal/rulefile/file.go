// Package rulefile reads Golly's .rule files, and its older .table and .tree files.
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
	Heading string // the one that a .table or a .tree file lacks; empty for a .rule file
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
	exact   bool // the heading is alone on its line and in capitals, as Golly needs it
}

// precedes reports whether s is used in place of other. A description may well have a line such as "@table by me".
func (s *section) precedes(other *section) bool {
	if s.exact != other.exact {
		return s.exact
	}
	return s.heading.number < other.heading.number
}

// Parse reads the text of a file. Its errors name the line, if there is one to blame.
func Parse(text string) (*File, error) {
	sections := split(text)
	var f File
	if len(sections) == 1 {
		f.Heading = headingOf(sections[""])
		sections[f.Heading] = sections[""]
	}
	table, tree := sections["@TABLE"], sections["@TREE"]
	var err error
	switch {
	case table != nil && (tree == nil || table.precedes(tree)):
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

// headingOf tells a .table file from a .tree file by its first line. It returns "" for any other text.
func headingOf(s *section) string {
	switch {
	case len(s.lines) == 0:
	case strings.HasPrefix(strings.ToLower(s.lines[0].text), "num_"):
		return "@TREE"
	case strings.Contains(s.lines[0].text, ":"):
		return "@TABLE"
	}
	return ""
}

// split returns a section for each heading, and under "" the lines before the first.
func split(text string) map[string]*section {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	current, number := &section{heading: line{number: 1}}, 0
	sections := map[string]*section{"": current}
	for whole := range strings.Lines(text) {
		number++
		content, _, _ := strings.Cut(whole, "#")
		content = strings.TrimSpace(content)
		switch {
		case content == "", strings.HasPrefix(content, "```"):
		case content[0] == '@':
			name := strings.ToUpper(strings.Fields(content)[0])
			current = &section{heading: line{number, name}, exact: strings.TrimSuffix(whole, "\n") == name}
			if sections[name] == nil || current.precedes(sections[name]) {
				sections[name] = current
			}
		default:
			current.lines = append(current.lines, line{number, content})
		}
	}
	return sections
}

// leadingDigits returns the number at the start of a word. Golly ignores the rest, so files have "1]" for 1.
func leadingDigits(word string) string {
	word = strings.TrimPrefix(word, "+")
	for i := range len(word) {
		if word[i] < '0' || word[i] > '9' {
			return word[:i]
		}
	}
	return word
}

// integer reads an integer within limits. what names it in the error.
func (l line) integer(what, text string, least, most int) (int, error) {
	n, err := strconv.Atoi(leadingDigits(text))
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
				mix := func(i int) uint8 {
					return uint8(int(n[i]) + (int(n[i+3])-int(n[i]))*(state-1)/max(states-2, 1))
				}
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
