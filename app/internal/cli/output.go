package cli

import (
	"io"
	"sync/atomic"
)

// checkedOutput is standard output. It keeps the first failed write for [Run] to report, so that no
// command need check what it prints.
type checkedOutput struct {
	w       io.Writer
	failure atomic.Pointer[error]
}

func (o *checkedOutput) Write(data []byte) (int, error) {
	n, err := o.w.Write(data)
	if err != nil {
		o.failure.CompareAndSwap(nil, &err)
	}
	return n, err
}

func (o *checkedOutput) err() error {
	if failure := o.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}
