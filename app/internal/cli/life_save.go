package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"colony/app/internal/config"
	"colony/app/internal/lab"
	"colony/core/life"
	"colony/core/pattern"
)

// checkFormatFits finds, before a run, a format that can hold no pattern of the rule.
func checkFormatFits(name string, rule *life.Rule) error {
	format, _, err := pattern.FormatOf(name)
	if err == nil && format != pattern.Apgcode { // which depends on the cells
		err = pattern.Write(io.Discard, &pattern.Pattern{Universe: life.New(rule)}, format)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", name, err)
	}
	return nil
}

// saveOrFallBack saves the result of a run. If that fails, it saves it as macrocell, which holds any
// pattern in little room, and the error says where.
func saveOrFallBack(warnings io.Writer, p *pattern.Pattern, name string) error {
	err := savePattern(warnings, p, name)
	if err == nil {
		return nil
	}
	fallback := freeMacrocellName(name)
	if fallbackErr := savePattern(warnings, p, fallback); fallbackErr != nil {
		return errors.Join(err, fallbackErr)
	}
	return fmt.Errorf("%w\ngeneration %v is saved as %s instead", err, p.Universe.Generation(), fallback)
}

// freeMacrocellName returns a name beside the given one that no file has.
func freeMacrocellName(name string) string {
	if _, compressed, _ := pattern.FormatOf(name); compressed {
		name = withoutExtension(name)
	}
	stem := withoutExtension(name)
	name = stem + ".mc"
	for n := 2; exists(name); n++ {
		name = fmt.Sprintf("%s-%d.mc", stem, n)
	}
	return name
}

func withoutExtension(name string) string { return name[:len(name)-len(filepath.Ext(name))] }

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

func savePattern(warnings io.Writer, p *pattern.Pattern, name string) error {
	var file bytes.Buffer
	if err := lab.DocumentOf(p).Write(&file, name); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if err := config.WriteFile(name, file.Bytes()); err != nil {
		return err
	}
	warnOfLoss(warnings, p, name)
	return nil
}

// printPattern writes to standard output in the format of a file's name.
func printPattern(cmd *cobra.Command, p *pattern.Pattern, name string) error {
	if err := lab.DocumentOf(p).Write(cmd.OutOrStdout(), name); err != nil {
		return err
	}
	warnOfLoss(cmd.ErrOrStderr(), p, name)
	return nil
}

func warnOfLoss(warnings io.Writer, p *pattern.Pattern, name string) {
	if format, _, err := pattern.FormatOf(name); err == nil && !format.Keeps(p.Universe.Rule()) {
		lost := "the rule"
		if p.Universe.Rule().Marked() {
			lost = "the marks or the rule"
		}
		fmt.Fprintf(warnings, "colony: %s does not record %s: open it with --rule %v\n", name, lost, p.Universe.Rule())
	}
}
