// Package cli holds the commands, one to a file.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"
)

// Exit codes, on which scripts depend.
const (
	exitOK       = 0
	exitBadInput = 1
	exitBadUsage = 2
)

// Host is what the commands need from the process that runs them.
type Host struct {
	In       io.Reader
	Out, Err io.Writer
	Window   OpenWindow
}

// usageError is a mistake in the command line that only the running command can see.
type usageError struct{ error }

func usageErrorf(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// Run runs the command that the arguments name and returns the exit code.
func Run(ctx context.Context, args []string, host Host) int {
	root := newRootCommand()
	addWindow(root, host.Window)
	root.SetArgs(shieldMoves(root, append([]string{}, args...))) // given nil, cobra would read os.Args
	root.SetIn(host.In)
	out := &checkedOutput{w: host.Out}
	root.SetOut(out)
	root.SetErr(host.Err)

	// Cobra's errors have no type, but all of them come before the command starts.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		started = err == nil
		return err
	}

	cmd, err := root.ExecuteContextC(ctx)
	if lost := out.err(); lost != nil {
		started = true // help and the version are printed without starting
		if !errors.Is(err, lost) {
			err = errors.Join(err, lost)
		}
	}
	if err == nil {
		return exitOK
	}
	fmt.Fprintln(host.Err, "colony:", err)
	if !started || errors.As(err, &usageError{}) {
		fmt.Fprintf(host.Err, "See '%s --help'.\n", cmd.CommandPath())
		return exitBadUsage
	}
	return exitBadInput
}
