package spell

import (
	"strings"
	"unicode"

	"colony/core/message"
)

var plainSigns = map[rune]string{'…': "...", '×': "*", '÷': "/", '≤': "<=", '≥': ">="}

// Character describes one that a word processor or a web page puts where a file needs plain ASCII,
// and says what to type. It returns nil for any other.
func Character(c rune) *message.Text {
	switch {
	case strings.ContainsRune("“”„‟«»″", c):
		return message.New("%c is a curly quote: type %s instead", c, `"`)
	case strings.ContainsRune("‘’‚‛′´", c):
		return message.New("%c is a curly quote: type %s instead", c, "'")
	case c == '−' || c > unicode.MaxASCII && unicode.Is(unicode.Pd, c):
		return message.New("%c is a dash: type %s instead", c, "-")
	case c == '\u00a0' || c == '\u202f' || c == '\u2007':
		return message.New("there is a no-break space (%U): type a plain space instead", c)
	case c > unicode.MaxASCII && unicode.IsSpace(c):
		return message.New("there is a special space (%U): type a plain space instead", c)
	case unicode.Is(unicode.Cf, c):
		return message.New("there is an invisible character (%U): delete it", c)
	case plainSigns[c] != "":
		return message.New("%c is a typographic sign: type %s instead", c, plainSigns[c])
	}
	return nil
}
