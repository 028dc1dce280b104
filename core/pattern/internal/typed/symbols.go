package typed

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"colony/core/pattern/internal/lex"
)

// opposites are the pairs of symbols, dead and then alive, whose meaning shows only side by side.
var opposites = [][2]string{
	{"b", "o"}, {"f", "t"}, {"n", "y"}, {"d", "a"}, {"d", "l"}, {"m", "v"}, {"-1", "1"},
}

var (
	deadWords   = strings.Fields("false dead off no null none nil empty falso ложь falsch faux")
	livingWords = strings.Fields("true alive live on yes verdadero истина wahr vrai")
)

// emptyGlyphs stand for a dead cell beside anything else.
const emptyGlyphs = "._-·∙⋅–—−‐,~=`□▢▫◻◽☐○◯◦░⬡"

// emptiness ranks how surely a symbol is the dead one. Of two symbols the higher is dead.
func emptiness(symbol string) int {
	switch {
	case symbol == "" || slices.Contains(deadWords, symbol) ||
		utf8.RuneCountInString(symbol) == 1 && strings.Contains(emptyGlyphs, symbol):
		return 2
	case symbol == "0":
		return 1
	}
	return 0
}

// livingOf returns the one of two symbols that is alive by any convention.
func livingOf(a, b string) (string, bool) {
	if emptiness(a) < emptiness(b) {
		a, b = b, a
	}
	lower := [2]string{strings.ToLower(a), strings.ToLower(b)}
	switch {
	case lower[0] == "0" && (lower[1] == "o" || lower[1] == "-1"):
		return "", false
	case emptiness(a) > emptiness(b), slices.Contains(opposites, lower):
		return b, true
	}
	return a, slices.Contains(opposites, [2]string{lower[1], lower[0]})
}

// symbolOf returns the one spelling of what a field of a grid holds: nothing, a character, a small
// number or a word such as true. It reports false for anything else.
func symbolOf(field []byte) (string, bool) {
	if len(field) == 1 && field[0] > ' ' && field[0] < utf8.RuneSelf && field[0] != '"' {
		return string(field), true
	}
	field = bytes.TrimFunc(field, func(r rune) bool {
		return lex.IsBlank(r) || isModifier(r) || strings.ContainsRune(`"'“”‘’`, r)
	})
	if utf8.RuneCount(field) <= 1 {
		return lex.Printable(string(field)), true
	}
	if value, ok := lex.Number(bytes.TrimSuffix(field, []byte(",0"))); ok { // the comma may be a decimal one
		small := value == 255 || value >= -1 && value <= 9 && value == float64(int(value))
		return strconv.Itoa(int(value)), small && (field[1]-'0' > 9 || field[0] != '0')
	}
	name := strings.ToLower(string(field[:min(len(field), 16)]))
	return name, slices.Contains(deadWords, name) || slices.Contains(livingWords, name)
}

// isModifier recognises what only changes the look of the character before it, as in emoji.
func isModifier(r rune) bool { return r >= utf8.RuneSelf && unicode.Is(unicode.Variation_Selector, r) }
