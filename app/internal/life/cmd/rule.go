package cmd

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/life/rules"
	"colony/app/internal/user/config"
	"colony/core/life"
	"colony/core/pattern"
)

// lifeRules says how a pattern gets its rule: from --rule, or else from what its file names.
// beside is the pattern's folder. flush ends what a script prints while it makes the rule.
func lifeRules(cmd *cobra.Command, beside fs.FS) (options pattern.Options, flush func(), err error) {
	cfg, err := cmdutil.LoadConfig(cmd)
	if err != nil {
		return options, func() {}, err
	}
	printer := config.NewPrinter(func(line string) { fmt.Fprintln(cmd.ErrOrStderr(), line) })
	cfg.PrintTo(printer)
	options.ParseRule = rules.Parser(cfg, beside)
	if flag := cmd.Flag("rule"); flag.Changed {
		options.Rule, err = rules.Find(cfg, flag.Value.String(), beside)
	}
	if errors.Is(err, life.ErrUnknownRule) { // it may name a script beside the pattern
		options.Rule, err = rules.Saved(cfg, cmd.Flag("rule").Value.String(), beside)
	}
	return options, printer.Flush, err
}
