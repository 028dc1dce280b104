package cli

import (
	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	gamecmd "colony/app/internal/game/cmd"
	lifecmd "colony/app/internal/life/cmd"
)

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
