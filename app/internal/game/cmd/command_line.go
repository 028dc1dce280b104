package cmd

import (
	"fmt"
	"strings"
	"unicode"
)

// splitProgram parts `"my engine" -x;Hash=8` into the words of a command and its options. Quotes
// keep spaces and semicolons. A backslash is itself, as Windows paths need.
func splitProgram(text string) (command, options []string, err error) {
	var word strings.Builder
	var quote rune
	inWord := false
	endWord := func() {
		if inWord {
			command = append(command, word.String())
		}
		word.Reset()
		inWord = false
	}
	for i, r := range text {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote != 0:
			word.WriteRune(r)
		case !inWord && (r == '"' || r == '\''): // inside a word, as in O'Brien, it is a letter
			quote, inWord = r, true
		case r == ';':
			endWord()
			return command, strings.Split(text[i+1:], ";"), nil
		case unicode.IsSpace(r):
			endWord()
		default:
			word.WriteRune(r)
			inWord = true
		}
	}
	if quote != 0 {
		return nil, nil, fmt.Errorf("the quote %c is not closed in %s", quote, text)
	}
	endWord()
	return command, nil, nil
}
