package cmdutil

import (
	"io"
	"os"
	"sync/atomic"

	"golang.org/x/term"
)

// CheckedOutput is standard output. It keeps the first failed write for the root command to report,
// so that no command need check what it prints.
type CheckedOutput struct {
	io.Writer
	failure atomic.Pointer[error]
}

func (o *CheckedOutput) Write(data []byte) (int, error) {
	n, err := o.Writer.Write(data)
	if err != nil {
		o.failure.CompareAndSwap(nil, &err)
	}
	return n, err
}

// Err returns the first failure, or nil.
func (o *CheckedOutput) Err() error {
	if failure := o.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}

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
