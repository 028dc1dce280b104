package cli

import (
	"fmt"
	"io"
	"unicode/utf8"
)

// statusLine rewrites one line of a terminal. It erases with spaces, since the old Windows console
// would print an escape code.
type statusLine struct {
	out   io.Writer
	width int
}

// show replaces the line's text, and leaves the cursor at its start.
func (l *statusLine) show(text string) {
	fmt.Fprintf(l.out, "\r%-*s\r", l.width, text)
	l.width = utf8.RuneCountInString(text)
}
