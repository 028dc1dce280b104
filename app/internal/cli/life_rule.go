package cli

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"colony/app/internal/config"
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

// saveRuleFile writes a rule's file beside a saved pattern that could not be opened without it.
func saveRuleFile(cmd *cobra.Command, rule *life.Rule, saved string) error {
	if rule.File() == "" || !exists(saved) {
		return nil
	}
	cfg, err := loadConfig(cmd)
	if err != nil || !cfg.LacksRuleFile(rule, os.DirFS(filepath.Dir(saved))) {
		return err
	}
	path := filepath.Join(filepath.Dir(saved), config.RuleFileName(rule))
	if exists(path) {
		return fmt.Errorf("%s is saved, but would be opened under %s, which is another rule of the same name", saved, path)
	}
	if err := config.WriteFile(path, []byte(rule.File())); err != nil {
		return err
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "colony: the rule is saved beside it, as %s\n", path)
	return nil
}
