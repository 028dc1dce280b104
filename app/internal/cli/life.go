package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"colony/core/pattern"
)

func newLifeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "life",
		Short: "Run, draw and study Life on squares and hexes",
		Long: `Run, draw and study Life on squares and hexes.

FILE is a pattern in RLE, plaintext, Life 1.05 or 1.06, macrocell or MCell, an apgcode, a list of
pairs such as { (2,2), (3,2) }, or a file of walks. It may be compressed with gzip, and - is
standard input. The rule is --rule, else the file's, else B3/S23, or B2/S12H for walks.`,
		Example: `  colony life run acorn.rle --gens 5206
  echo '{ (2,2), (3,2), (4,2), (4,3), (3,4) }' | colony life plot - --out glider.png
  colony life identify glider.rle`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.PersistentFlags().String("rule", "", "use `RULE`, such as B36/S23 or B2/S12H, in place of the file's")
	cmd.AddCommand(newLifeRunCommand(), newLifePlotCommand(), newLifeInspectCommand(), newLifeIdentifyCommand())
	return cmd
}

// readPattern reads the file that a life command was given, under the rule that it was given.
func readPattern(cmd *cobra.Command, name string) (*pattern.Pattern, error) {
	options, err := lifeRules(cmd, os.DirFS(filepath.Dir(name)))
	if err != nil {
		return nil, err
	}
	var source io.Reader
	if name == "-" {
		name, source = "standard input", cmd.InOrStdin()
	} else {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }() // nothing was written
		source = file
	}
	p, err := pattern.Read(source, options)
	if _, named := errors.AsType[*fs.PathError](err); err != nil && !named {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return p, err
}
