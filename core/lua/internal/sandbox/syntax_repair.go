package sandbox

import (
	"errors"
	"math"
	"strings"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"colony/core/lua/internal/stdlib"
	"colony/core/message"
	"colony/core/spell"
)

// The parser says only where it gave up. To say what it expected, small repairs are tried there,
// and the one that lets it read furthest is reported.

// token is a word or a sign of a script.
type token struct {
	text             string
	start, end, line int
}

// repair puts a text in place of the bytes from start to end.
type repair struct {
	start, end int
	text       string
	line       int
	cause      *message.Text
}

var (
	// missingTokens are in order of likelihood, which decides between repairs that are as good.
	missingTokens = []string{"then", "do", "end", ")", "}", "]", ",", "=", "in", "()"}
	keywords      = strings.Fields(`and break do else elseif end for function if in local not or
		repeat return then until while`)
)

// repairsAt returns what may be wrong where the parser has refused a token.
func repairsAt(before, refused token) (repairs []repair) {
	replace := func(t token, text string) {
		cause := message.New("expected %q, not %.40q", text, t.text)
		repairs = append(repairs, repair{t.start, t.end, text, t.line, cause})
	}
	insert := func(text string, name *message.Text) {
		if before.text != "" {
			cause := message.New("expected %v after '%.40s'", name, before.text)
			repairs = append(repairs, repair{before.end, before.end, text, before.line, cause})
		}
	}
	for _, t := range []token{refused, before} {
		if keyword, ok := spell.Slip(t.text, keywords); ok && len(t.text) > 1 {
			replace(t, keyword)
		}
	}
	spare := message.New("'%.40s' does not belong here", refused.text)
	deletion := repair{refused.start, refused.end, "", refused.line, spare}
	switch refused.text {
	case "=":
		replace(refused, "==")
	case "end": // one too many is likelier than a missing "do"
		repairs = append(repairs, deletion)
	}
	for _, text := range missingTokens {
		insert(text, message.New("%q", text))
	}
	insert("nil", message.New("a value"))
	insert("name", message.New("a name"))
	if refused.text != "" {
		repairs = append(repairs, deletion)
	}
	return repairs
}

// bestRepair reports false if no repair gets the parser past the place where it has failed.
func bestRepair(text string) (best repair, found bool) {
	furthest := parsedUpTo(text)
	before, refused := tokensAt(text, furthest)
	if refused.text == "" { // the text ends too soon, and a word that is taken there is progress
		furthest = before.end
	}
	for _, r := range repairsAt(before, refused) {
		repaired := text[:r.start] + " " + r.text + " " + text[r.end:]
		reach := parsedUpTo(repaired)
		if reach == wholeText {
			return r, true
		}
		// Deleting the refused token always gets past it, which shows nothing.
		reach -= len(repaired) - len(text)
		if reach > furthest && r.text != "" {
			best, found, furthest = r, true, reach
		}
	}
	return best, found
}

const wholeText = math.MaxInt

// parsedUpTo returns the end of the token that the parser refuses, which may be beyond the text, or wholeText.
func parsedUpTo(text string) int {
	_, err := parse.Parse(strings.NewReader(text+"\n"), stdlib.ChunkName)
	switch failure, ok := errors.AsType[*parse.Error](err); {
	case !ok:
		return wholeText
	case failure.Pos.Line == parse.EOF:
		return len(text) + 1
	default:
		return linesOf(text).offset(failure.Pos)
	}
}

// tokensAt returns the token that ends at an offset, which is empty beyond the text, and the one before.
func tokensAt(text string, end int) (before, at token) {
	scanner, lines := parse.NewScanner(strings.NewReader(text+"\n"), stdlib.ChunkName), linesOf(text)
	for at.end < end {
		scanned, err := scanner.Scan(&parse.Lexer{})
		if err != nil || scanned.Type == parse.EOF {
			return at, token{}
		}
		from, to := lines.offset(scanned.Pos)-1, lines.offset(scanner.Pos)
		before, at = at, token{text[from:to], from, to, scanner.Pos.Line}
	}
	return before, at
}

// lineStarts has the offset of each line of a text.
type lineStarts []int

func linesOf(text string) lineStarts {
	starts := lineStarts{0}
	for _, end := range lineEnd.FindAllStringIndex(text+"\n", -1) {
		starts = append(starts, end[1])
	}
	return starts
}

// offset returns where the byte at a place ends.
func (l lineStarts) offset(place ast.Position) int { return l[place.Line-1] + place.Column }
