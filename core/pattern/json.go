package pattern

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// member is a value in a JSON object, at any depth.
type member struct {
	key   string // in lower case
	at    int
	value json.RawMessage
}

// isJSONObject reports whether text is one JSON object.
func isJSONObject(text []byte) bool {
	text = trim(text)
	return len(text) > 0 && text[0] == '{' && bytes.ContainsRune(text[:min(len(text), detectBytes)], '"') && json.Valid(text)
}

// membersOf lists the members of an object that begins at a place in the text, and of the objects in it.
func membersOf(object []byte, at, depth int) ([]member, error) {
	const deepest = 4
	decoder := json.NewDecoder(bytes.NewReader(object))
	if _, err := decoder.Token(); err != nil {
		return nil, err
	}
	var all []member
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		m := member{key: strings.ToLower(fmt.Sprint(key))}
		if err := decoder.Decode(&m.value); err != nil {
			return nil, err
		}
		if m.at = at + int(decoder.InputOffset()) - len(m.value); m.value[0] != '{' || depth == deepest {
			all = append(all, m)
			continue
		}
		inner, err := membersOf(m.value, m.at, depth+1)
		if err != nil {
			return nil, err
		}
		all = append(all, inner...)
	}
	return all, nil
}

func (m member) text() string {
	var text string
	if json.Unmarshal(m.value, &text) != nil {
		return string(m.value)
	}
	return text
}

// holdsCells reports whether a member is an array of rows or cells, or a pattern as a string.
func (m member) holdsCells() bool {
	named := slices.Contains([]string{"cells", "grid", "board", "rows", "pattern", "rle", "data", "field", "colony"}, m.key)
	switch inside := trim(m.value[1:]); m.value[0] {
	case '[':
		return named || inside[0] == '[' || inside[0] == '{' || inside[0] == '"' && !hasWord(inside, nil)
	case '"':
		return named && !hasWord([]byte(m.text()), []string{"b", "o"}) || m.key == "rle"
	}
	return false
}

// readJSON reads an object that holds a pattern beside its name, rule and size.
func (p *parser) readJSON() error {
	object := trim(p.text)
	members, err := membersOf(object, bytes.IndexByte(p.text, '{'), 0)
	if err != nil {
		return err
	}
	var cells []member
	var counts [2]string // for birth and survival
	width := 0
	for _, m := range members {
		switch p.at = m.at; {
		case m.holdsCells():
			cells = append(cells, m)
		case slices.Contains([]string{"name", "title"}, m.key) && p.Name == "":
			p.Name = printable(m.text())
		case m.key == "author":
			p.Author = printable(m.text())
		case slices.Contains([]string{"rule", "rules", "rulestring"}, m.key) && string(m.value) != "null":
			err = p.setRule(m.text())
		case slices.Contains([]string{"birth", "born", "b"}, m.key):
			counts[0] = "B" + string(bytes.Join(tokens(nil, m.value), nil))
		case slices.Contains([]string{"survival", "survive", "s"}, m.key):
			counts[1] = "S" + string(bytes.Join(tokens(nil, m.value), nil))
		case slices.Contains([]string{"width", "cols", "columns"}, m.key):
			width, _ = strconv.Atoi(m.text()) // a size that makes no sense is as good as none
		default:
			p.comment([]byte(m.key + ": " + m.text()))
		}
		if err != nil {
			return err
		}
	}
	if counts[0] != "" && counts[1] != "" && p.ruleText == "" {
		if err := p.setRule(counts[0] + "/" + counts[1]); err != nil {
			return err
		}
	}
	if i := slices.IndexFunc(cells, func(m member) bool { return m.key == "colony" }); i >= 0 { // as "life inspect" prints it
		cells = cells[i : i+1]
	}
	switch len(cells) {
	case 0:
		p.at = -1
		return errors.New(`the JSON has no array of rows or cells, such as "cells"`)
	case 1:
		return p.readMember(cells[0], width)
	}
	p.at = cells[1].at
	return fmt.Errorf("the JSON holds both %.24q and %.24q: a file can hold only one pattern", cells[0].key, cells[1].key)
}

// readMember reads the value that holds the cells, as if it were the whole file.
func (p *parser) readMember(m member, width int) error {
	var flat []json.RawMessage
	if m.value[0] == '[' && (width <= 0 || bytes.ContainsAny(m.value[1:], `[{"`) || json.Unmarshal(m.value, &flat) != nil) {
		p.text, p.next = p.text[:m.at+len(m.value)], m.at
		return p.readTyped()
	}
	var text []byte
	if m.value[0] == '"' {
		text = unixLines([]byte(m.text()))
	}
	for i, cell := range flat { // all the rows, one after another
		if text = append(append(text, cell...), ' '); (i+1)%width == 0 {
			text = append(text, '\n')
		}
	}
	p.earlierLines, p.text, p.next = bytes.Count(p.text[:m.at], []byte("\n")), text, 0
	err := p.identify()
	if err == nil {
		err = p.parse()
	}
	p.at = 0
	return err
}
