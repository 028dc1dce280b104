package cmdutil

import (
	"io"
	"os"

	"golang.org/x/term"
)

// IsTerminal reports whether w is a terminal, and not a file or a pipe.
func IsTerminal(w io.Writer) bool {
	if checked, ok := w.(*CheckedOutput); ok {
		w = checked.Writer
	}
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// ShowsColour reports whether out takes the escape codes for colours.
func ShowsColour(out io.Writer) bool {
	// The old Windows console sets no TERM, and would print the codes.
	return IsTerminal(out) && os.Getenv("NO_COLOR") == "" &&
		(os.Getenv("TERM") != "" && os.Getenv("TERM") != "dumb" || os.Getenv("WT_SESSION") != "")
}
