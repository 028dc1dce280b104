package pattern

import (
	"bytes"
	"strings"

	"colony/core/pattern/internal/lex"
)

// maxComments is how many lines of comment are kept.
const maxComments = 10_000

var sizeWord = lex.Regexp(`(?i)^\W*(\pL+[ _]?)?\pL+\s*[:=]\W*\d|^(size|rows|columns|generation)\b`)

// notes keeps a pattern's name, author and comments, and passes on what they say of its rule.
type notes struct {
	*Pattern
	rule *ruleChoice
}

// add takes a comment or a heading of a file whose format has no place for a rule, and obeys one that sets it.
func (n notes) add(line int, text []byte) error {
	rule, only := namedRule(text)
	if only {
		return n.rule.setOnce(rule)
	}
	isComment := lex.IsComment(text)
	if titled := mentionedRules(text, false); !isComment && len(titled) == 1 {
		if err := n.rule.setOnce(titled[0]); err != nil {
			return err
		}
	}
	n.rule.findCounts(line, text, isComment)
	n.findRule(line, text)
	switch heading := lex.Printable(string(bytes.TrimRight(text, "=:,; \t"))); {
	case text[0] == '#' && isComment:
		n.tagged(line, text)
	case isComment:
		n.keyed(line, lex.Trim(bytes.TrimPrefix(text[1:], []byte("/"))))
	case heading == "" || len(n.Headings) == maxComments:
	case n.Name == "" && lex.Word().MatchString(heading) && !sizeWord().MatchString(heading):
		n.Name, n.Headings = heading, append(n.Headings, heading)
	default:
		n.Comments, n.Headings = append(n.Comments, heading), append(n.Headings, heading)
	}
	return nil
}

func (n notes) findRule(line int, text []byte) {
	if len(n.Comments) < maxComments {
		n.rule.findMention(line, text)
	}
}

func (n notes) comment(line int, text []byte) {
	n.findRule(line, text)
	if len(n.Comments) < maxComments {
		n.Comments = append(n.Comments, lex.Printable(string(text)))
	}
}

// tagged takes a line that begins with #, in the conventions that RLE and its relatives share.
func (n notes) tagged(line int, text []byte) {
	switch letter, rest := tag(text); {
	case letter == 'N' && n.Name == "":
		n.findRule(line, rest)
		n.Name = lex.Printable(string(rest))
	case letter == 'O' && n.Author == "":
		n.Author = lex.Printable(string(rest))
	default:
		n.comment(line, rest)
	}
}

// keyed takes a comment such as "Name: Glider", in the conventions of plaintext.
func (n notes) keyed(line int, text []byte) {
	switch key, value, ok := strings.Cut(string(text), ":"); {
	case ok && (strings.EqualFold(key, "name") || strings.EqualFold(key, "title")) && n.Name == "":
		n.Name = lex.Printable(value)
	case ok && strings.EqualFold(key, "author") && n.Author == "":
		n.Author = lex.Printable(value)
	default:
		n.comment(line, text)
	}
}

// tag splits a line such as "#N Glider" into its letter and the rest. The letter is 0 if the line
// has none, as in "#Note".
func tag(line []byte) (letter byte, rest []byte) {
	if len(line) >= 2 && isLetter(line[1]) && (len(line) == 2 || !isLetter(line[2])) {
		return line[1], lex.Trim(line[2:])
	}
	return 0, lex.Trim(line[1:])
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }
