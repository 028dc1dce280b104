package cli

import (
	"github.com/spf13/cobra"

	"colony/core/pattern"
)

// lifeRules says how a pattern gets its rule: from --rule, or else from what its file names.
func lifeRules(cmd *cobra.Command) (pattern.Options, error) {
	cfg, err := loadConfig(cmd)
	if err != nil {
		return pattern.Options{}, err
	}
	options := pattern.Options{ParseRule: cfg.NamedLifeRule}
	if flag := cmd.Flag("rule"); flag.Changed {
		options.Rule, err = cfg.LifeRule(flag.Value.String())
	}
	return options, err
}
