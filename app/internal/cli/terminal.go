package cli

import (
	"io"
	"os"

	"golang.org/x/term"
)

func isTerminalFile(w io.Writer) bool {
	if checked, ok := w.(*checkedOutput); ok {
		w = checked.w
	}
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func showsColour(out io.Writer) bool {
	// The old Windows console sets no TERM, and would print the codes.
	return isTerminalFile(out) && os.Getenv("NO_COLOR") == "" &&
		(os.Getenv("TERM") != "" && os.Getenv("TERM") != "dumb" || os.Getenv("WT_SESSION") != "")
}
