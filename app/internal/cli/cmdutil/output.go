package cmdutil

import (
	"io"
	"sync/atomic"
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
