package cli

import (
	"github.com/spf13/cobra"

	"colony/core/life"
	"colony/core/pattern"
)

// lifeRules says how a pattern gets its rule: from --rule, or else from what its file names.
func lifeRules(cmd *cobra.Command) (pattern.Options, error) {
	flag := cmd.Flag("rule")
	if !flag.Changed {
		return pattern.Options{}, nil
	}
	rule, err := life.ParseRule(flag.Value.String())
	return pattern.Options{Rule: rule}, err
}
