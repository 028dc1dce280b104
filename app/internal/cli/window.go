package cli

import (
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/user/config"
)

// OpenWindow shows the window, with a file open in it unless file is "", until the user closes it.
type OpenWindow func(version string, settings config.Sources, file string) error

// addWindow makes the bare command, with or without a file, open the window.
func addWindow(root *cobra.Command, open OpenWindow) {
	root.Use = "colony [FILE]"
	root.Long = root.Short + ".\n\n" +
		"With no command Colony opens its window, and in it FILE: a saved game, a Life pattern or a script."
	root.Example = "  colony\n  colony glider.rle\n  colony play"
	root.Args = fileOrNothing
	root.SuggestionsMinimumDistance = 2
	// Cobra would otherwise refuse to run on Windows when started by a double click.
	cobra.MousetrapHelpText = ""
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if open == nil {
			return errors.New("there is no window here")
		}
		return open(cmd.Version, cmdutil.SettingsSources(cmd), strings.Join(args, ""))
	}
}

// fileOrNothing tells a mistyped command from a file that is missing.
func fileOrNothing(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := os.Stat(args[0]); errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(args[0], `./\`) {
		if near := root.SuggestionsFor(args[0]); len(near) > 0 {
			return cmdutil.UsageErrorf("unknown command %q: did you mean %q?", args[0], near[0])
		}
		return cmdutil.UsageErrorf("unknown command %q, and no file has that name", args[0])
	}
	if len(args) > 1 {
		return cmdutil.UsageErrorf("the window opens one file at a time, not %d", len(args))
	}
	return nil
}
