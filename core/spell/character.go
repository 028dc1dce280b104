package spell

import (
	"fmt"
	"strings"
	"unicode"
)

// Character describes one that a word processor or a web page puts where a file needs plain ASCII,
// and says what to type. It returns false for any other.
func Character(c rune) (string, bool) {
	var kind, plain string
	switch {
	case strings.ContainsRune("“”„‟«»″", c):
		kind, plain = "a curly quote", `"`
	case strings.ContainsRune("‘’‚‛′´", c):
		kind, plain = "a curly quote", "'"
	case c == '−' || c > unicode.MaxASCII && unicode.Is(unicode.Pd, c):
		kind, plain = "a dash", "-"
	case c == '\u00a0' || c == '\u202f' || c == '\u2007':
		return fmt.Sprintf("there is a no-break space (%U): type a plain space instead", c), true
	case c > unicode.MaxASCII && unicode.IsSpace(c):
		return fmt.Sprintf("there is a special space (%U): type a plain space instead", c), true
	case unicode.Is(unicode.Cf, c):
		return fmt.Sprintf("there is an invisible character (%U): delete it", c), true
	default:
		kind, plain = "a typographic sign", map[rune]string{'…': "...", '×': "*", '÷': "/", '≤': "<=", '≥': ">="}[c]
	}
	return fmt.Sprintf("%c is %s: type %s instead", c, kind, plain), plain != ""
}
