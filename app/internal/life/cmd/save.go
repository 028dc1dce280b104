package cmd

import (
	"bytes"
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/life/lab"
	"colony/app/internal/life/rules"
	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
	"colony/core/life"
	"colony/core/pattern"
)

// checkOut finds, before a run, whatever would keep its result from running on as it should. It returns the
// source of the rule if that must be saved beside the pattern, or else nil.
func (r *runFlags) checkOut(cmd *cobra.Command, u *life.Universe) (source *rules.Source, err error) {
	options, err := pattern.OptionsFor(r.outName())
	if err == nil {
		err = options.Format.Check(u.Rule(), new(big.Int).Add(u.Generation(), r.gens.Int))
	}
	if err == nil && r.out != "-" {
		var cfg *config.Config
		if cfg, err = cmdutil.LoadConfig(cmd); err == nil {
			source, err = rules.MissingSource(cfg, u.Rule(), os.DirFS(filepath.Dir(r.out)))
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", r.outName(), err)
	}
	return source, nil
}

// save writes the result of a run, and the source of its rule if that is not nil.
func (r *runFlags) save(cmd *cobra.Command, p *pattern.Pattern, source *rules.Source) error {
	d := lab.DocumentOf(p)
	if r.out == "-" && r.gens.Sign() == 0 {
		return d.Write(cmd.OutOrStdout(), r.outName())
	}
	if r.out == "-" {
		fallback, err := d.WriteAnyway(cmd.OutOrStdout(), r.outName())
		if fallback != nil && err == nil {
			err = fmt.Errorf("%w\nthe result is printed as %s instead", fallback.Cause, fallback.Extension)
		}
		return err
	}
	err := savePattern(d, r.out)
	if err != nil && r.gens.Sign() == 0 { // a conversion has no work to lose
		return err
	}
	if err != nil {
		err = fallBack(d, r.out, err)
	}
	if source == nil {
		return err
	}
	path := filepath.Join(filepath.Dir(r.out), source.Name)
	if sourceErr := store.WriteFile(path, []byte(source.Text)); sourceErr != nil {
		return errors.Join(err, sourceErr)
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "colony: the rule is saved beside it, as %s\n", path)
	return err
}

// fallBack saves a result that could not be saved as asked, in a format that holds it. The error says where.
func fallBack(d lab.Document, name string, cause error) error {
	extensions := []string{".mc", ".rle"} // the first takes less room
	if !pattern.GollyRunsMacrocell(d.Universe.Rule()) {
		slices.Reverse(extensions)
	}
	var file bytes.Buffer
	fallback, err := d.WriteInstead(&file, extensions, false, cause)
	if err == nil {
		name = freeName(name, fallback.Extension)
		err = store.WriteFile(name, file.Bytes())
	}
	if err != nil {
		return errors.Join(cause, err)
	}
	return fmt.Errorf("%w\ngeneration %v is saved as %s instead", fallback.Cause, d.Universe.Generation(), name)
}

// freeName returns a name beside the given one, with another extension, that no file has.
func freeName(name, extension string) string {
	if options, _ := pattern.OptionsFor(name); options.Gzip {
		name = withoutExtension(name)
	}
	stem := withoutExtension(name)
	name = stem + extension
	for n := 2; exists(name); n++ {
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
	return name
}

func withoutExtension(name string) string { return name[:len(name)-len(filepath.Ext(name))] }

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

func savePattern(d lab.Document, name string) error {
	var file bytes.Buffer
	if err := d.Write(&file, name); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return store.WriteFile(name, file.Bytes())
}
