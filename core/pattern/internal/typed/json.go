package typed

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/core/pattern/internal/fault"
	"colony/core/pattern/internal/lex"
)

// member is a value in a JSON object, at any depth.
type member struct {
	key      string // in lower case
	at, line int
	value    json.RawMessage
}

// IsObject reports whether text is one JSON object.
func IsObject(text []byte) bool {
	text = lex.Trim(text)
	return len(text) > 0 && text[0] == '{' && bytes.ContainsRune(text[:min(len(text), 1<<16)], '"') && json.Valid(text)
}

// membersOf lists the members of a valid object that begins at a place in the text, and of the objects in it.
func membersOf(object []byte, at, depth int) (all []member) {
	const deepest = 4
	decoder := json.NewDecoder(bytes.NewReader(object))
	_, _ = decoder.Token() // the brace; valid JSON gives no errors
	for decoder.More() {
		key, _ := decoder.Token()
		m := member{key: strings.ToLower(fmt.Sprint(key))}
		_ = decoder.Decode(&m.value)
		m.at = at + int(decoder.InputOffset()) - len(m.value)
		if m.value[0] == '{' && depth < deepest {
			all = append(all, membersOf(m.value, m.at, depth+1)...)
		} else {
			all = append(all, m)
		}
	}
	return all
}

func (m member) text() string {
	text := string(m.value)
	if m.value[0] == '"' {
		_ = json.Unmarshal(m.value, &text) // it is valid
	}
	return text
}

// holdsCells reports whether a member is an array of rows or cells, or a pattern as a string.
func (m member) holdsCells() bool {
	named := slices.Contains(strings.Fields("cells grid board rows pattern rle data field colony"), m.key)
	switch inside := lex.Trim(m.value[1:]); m.value[0] {
	case '[':
		return named || inside[0] == '[' || inside[0] == '{' || inside[0] == '"' && !hasWord(inside, nil)
	case '"':
		return named && !hasWord([]byte(m.text()), []string{"b", "o"}) || m.key == "rle"
	}
	return false
}

// Object splits a text that [IsObject] into the text of its cells, which keeps its place among the lines, and notes
// such as "rule: B36/S23" for the other members.
func Object(text []byte) (cells []byte, notes []Note, err error) {
	var found []member
	line, counted := 1, 0
	for _, m := range membersOf(lex.Trim(text), bytes.IndexByte(text, '{'), 0) {
		line, counted = line+bytes.Count(text[counted:m.at], []byte("\n")), m.at
		switch {
		case m.holdsCells():
			m.line = line
			found = append(found, m)
		case string(m.value) == "null":
		case m.value[0] == '"' && !setting().MatchString(m.key+":") && !lex.IsNumber([]byte(m.text())):
			notes = append(notes, Note{line, []byte("//" + m.key + ": " + m.text())})
		default:
			notes = append(notes, Note{line, []byte(m.key + ": " + strings.Join(strings.Fields(m.text()), " "))})
		}
	}
	// "life inspect" prints several lists.
	if i := slices.IndexFunc(found, func(m member) bool { return m.key == "colony" }); i >= 0 {
		found = found[i : i+1]
	}
	switch len(found) {
	case 0:
		return nil, nil, errors.New(`the JSON has no array of rows or cells, such as "cells"`)
	case 1:
		return []byte(strings.Repeat("\n", found[0].line-1) + found[0].text()), notes, nil
	}
	return nil, nil, fault.At(found[1].line,
		fmt.Errorf("the JSON holds both %.24q and %.24q: a file can hold only one pattern", found[0].key, found[1].key))
}
