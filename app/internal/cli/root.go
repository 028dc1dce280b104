package cli

import "github.com/spf13/cobra"

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "colony",
		Short:         "The splitting game, Life on squares and Life on hexes",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	addSettingsFlags(root)
	root.AddCommand(newConfigCommand(), newScriptCommand())
	root.AddCommand(newLifeCommand())
	root.AddCommand(newPlayCommand(), newEngineCommand(), newAnalyzeCommand(), newReviewCommand(), newMatchCommand(), newTuneCommand(), newBenchCommand())
	addVersion(root)
	addCompletion(root)
	return root
}
