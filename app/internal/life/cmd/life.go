// Package cmd holds the commands of Life.
package cmd

import "github.com/spf13/cobra"

// Command returns "life" with its subcommands, for the root command to add.
func Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "life",
		Short: "Run, draw and study Life on squares and hexes",
		Long: `Run, draw and study Life on squares and hexes.

FILE is a pattern in RLE, plaintext, Life 1.05 or 1.06, macrocell or MCell, an apgcode, a grid of two
symbols, a list of cells such as { (2,2), (3,2) } or {(1,-1,0), (0,1,-1)}, or a file of walks. It may
be in gzip or zip, and - is standard input. Where no file has the name, it is a pattern from
'colony life list', or "soup" for a random field.
The rule is --rule, else the file's, else B3/S23, or B2/S12H for walks and cube coordinates.`,
		Example: `  colony life run acorn --gens 5206
  colony life run soup --seed 7 --size 100 --every 10
  echo '{ (2,2), (3,2), (4,2), (4,3), (3,4) }' | colony life plot - --from-one --out glider.png
  colony life identify r-pentomino`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	readers := []*cobra.Command{newRunCommand(), newPlotCommand(), newInspectCommand(), newIdentifyCommand()}
	for _, reader := range readers {
		addReadingFlags(reader)
		addSoupFlags(reader)
		cmd.AddCommand(reader)
	}
	cmd.PersistentFlags().String("rule", "", "use `RULE`, such as B36/S23, B2/S12H or my.rule, in place of the file's")
	cmd.AddCommand(newListCommand())
	return cmd
}
