// Package cmd holds the commands of the splitting game.
package cmd

import "github.com/spf13/cobra"

// Commands returns them, for the root command to add.
func Commands() []*cobra.Command {
	return []*cobra.Command{
		newPlayCommand(), newEngineCommand(), newAnalyzeCommand(), newReviewCommand(),
		newMatchCommand(), newTuneCommand(), newBenchCommand(),
	}
}
