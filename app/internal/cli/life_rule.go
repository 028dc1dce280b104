package cli

import (
	"io/fs"

	"github.com/spf13/cobra"

	"colony/core/life"
	"colony/core/pattern"
)

// lifeRules says how a pattern gets its rule: from --rule, or else from what its file names.
// beside is the pattern's folder.
func lifeRules(cmd *cobra.Command, beside fs.FS) (pattern.Options, error) {
	cfg, err := loadConfig(cmd)
	if err != nil {
		return pattern.Options{}, err
	}
	options := pattern.Options{
		ParseRule:    func(text string) (*life.Rule, error) { return cfg.PatternRule(text, beside) },
		ArchivedRule: cfg.PatternRule,
	}
	if flag := cmd.Flag("rule"); flag.Changed {
		options.Rule, err = cfg.LifeRuleBeside(flag.Value.String(), beside)
	}
	return options, err
}
