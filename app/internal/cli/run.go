// Package cli is the root command. It has the commands for settings and scripts, and adds those of the game and Life.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	gamecmd "colony/app/internal/game/cmd"
	lifecmd "colony/app/internal/life/cmd"
)

// Exit codes, on which scripts depend.
const (
	ExitOK       = 0
	ExitBadInput = 1
	ExitBadUsage = 2
)

// Host is what the commands need from the process that runs them.
type Host struct {
	Version  string
	In       io.Reader
	Out, Err io.Writer
	Window   OpenWindow
}

// Run runs the command that the arguments name and returns the exit code.
func Run(ctx context.Context, args []string, host Host) int {
	root := newRootCommand()
	root.Version = host.Version
	addWindow(root, host.Window)
	root.SetArgs(gamecmd.ShieldMoves(root, append([]string{}, args...))) // given nil, cobra would read os.Args
	root.SetIn(host.In)
	out := &cmdutil.CheckedOutput{Writer: host.Out}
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
	if lost := out.Err(); lost != nil {
		started = true // help and the version are printed without starting
		if !errors.Is(err, lost) {
			err = errors.Join(err, lost)
		}
	}
	if err == nil {
		return ExitOK
	}
	fmt.Fprintln(host.Err, "colony:", err)
	if !started || errors.As(err, &cmdutil.UsageError{}) {
		fmt.Fprintf(host.Err, "See '%s --help'.\n", cmd.CommandPath())
		return ExitBadUsage
	}
	return ExitBadInput
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "colony",
		Short:         "The splitting game, Life on squares and Life on hexes",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	cmdutil.AddSettingsFlags(root)
	root.AddCommand(newConfigCommand(), newScriptCommand())
	root.AddCommand(lifecmd.Command())
	root.AddCommand(gamecmd.Commands()...)
	root.SetVersionTemplate("colony {{.Version}}\n")
	root.Flags().Bool("version", false, "print the version") // cobra's own flag would also take -v
	addCompletion(root)
	return root
}
