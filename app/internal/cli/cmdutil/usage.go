// Package cmdutil holds what the commands of both worlds share: the settings, the terminal, and mistakes of usage.
package cmdutil

import "fmt"

// UsageError is a mistake in the command line that only the running command can see.
type UsageError struct{ error }

// UsageErrorf returns a [UsageError].
func UsageErrorf(format string, args ...any) error {
	return UsageError{fmt.Errorf(format, args...)}
}
