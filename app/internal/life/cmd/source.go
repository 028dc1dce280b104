package cmd

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/life/library"
	"colony/core/pattern"
	"colony/core/spell"
)

// readPattern returns the pattern that a life command was given, under the rule that it was given.
// A file comes before a name.
func readPattern(cmd *cobra.Command, name string) (*pattern.Pattern, error) {
	file, member := splitMember(name)
	options, flush, err := lifeRules(cmd, os.DirFS(filepath.Dir(file)))
	defer flush()
	if err != nil {
		return nil, err
	}
	options.Member = member
	info, err := os.Stat(file)
	isFile := name == "-" || !errors.Is(err, fs.ErrNotExist) && (err != nil || !info.IsDir())
	if !isFile && name == soupName {
		return soupOf(cmd, options.Rule)
	}
	if flag := soupFlagIn(cmd); flag != "" {
		return nil, cmdutil.UsageErrorf("--%s is for the pattern %q alone, where no file has that name", flag, soupName)
	}
	if entry, ok := library.Named(name); ok && !isFile {
		p := entry.Pattern()
		if options.Rule != nil {
			return p, p.Universe.SetRule(options.Rule)
		}
		return p, nil
	}
	if name == "-" {
		return readStream(cmd, "standard input", cmd.InOrStdin(), options)
	}
	source, err := os.Open(file)
	if err != nil {
		return nil, withLibraryHint(err, name)
	}
	defer func() { _ = source.Close() }() // nothing was written
	return readStream(cmd, file, source, options)
}

// splitMember splits a path that leads into a zip, such as "all.zip/guns/gosper.rle".
func splitMember(name string) (file, member string) {
	const extension = ".zip"
	for at := range len(name) - len(extension) {
		if end := at + len(extension); strings.EqualFold(name[at:end], extension) && os.IsPathSeparator(name[end]) {
			if info, err := os.Stat(name[:end]); err == nil && !info.IsDir() {
				return name[:end], strings.ReplaceAll(name[end+1:], string(os.PathSeparator), "/")
			}
		}
	}
	return name, ""
}

func withLibraryHint(err error, name string) error {
	if !errors.Is(err, fs.ErrNotExist) || strings.ContainsAny(name, `/\`) {
		return err
	}
	if entry, ok := library.Named(withoutExtension(name)); ok {
		return fmt.Errorf("%w; for the pattern in the library, write %q", err, entry.Slug())
	}
	if strings.Contains(name, ".") {
		return err
	}
	var slugs []string
	for _, entry := range library.Search("", false) {
		slugs = append(slugs, entry.Slug())
	}
	if meant, ok := spell.Slip(name, slugs); ok {
		return fmt.Errorf("no file or pattern is named %q: did you mean %q?", name, meant)
	}
	return fmt.Errorf("no file or pattern is named %q: 'colony life list' shows the library", name)
}
