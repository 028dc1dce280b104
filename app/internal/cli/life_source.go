package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"colony/app/internal/lab/library"
	"colony/core/pattern"
	"colony/core/spell"
)

// readPattern returns the pattern that a life command was given, under the rule that it was given.
// A file comes before a name.
func readPattern(cmd *cobra.Command, name string) (*pattern.Pattern, error) {
	file, member := splitMember(name)
	options, err := lifeRules(cmd, os.DirFS(filepath.Dir(file)))
	if err != nil {
		return nil, err
	}
	options.Alive, options.Member = cmd.Flag("alive").Value.String(), member
	info, err := os.Stat(file)
	isFile := name == "-" || !errors.Is(err, fs.ErrNotExist) && (err != nil || !info.IsDir())
	if !isFile && name == soupName {
		return soupOf(cmd, options.Rule)
	}
	if flag := soupFlagIn(cmd); flag != "" {
		return nil, usageErrorf("--%s is for the pattern %q alone, where no file has that name", flag, soupName)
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

func readStream(cmd *cobra.Command, name string, source io.Reader, options pattern.Options) (*pattern.Pattern, error) {
	p, err := pattern.Read(source, options)
	if doubt, ok := errors.AsType[*pattern.AmbiguousError](err); ok {
		err = fmt.Errorf("%w: say which with --alive %s or --alive %s", err, shellQuoted(doubt.Symbols[0]), shellQuoted(doubt.Symbols[1]))
	} else if choice, ok := errors.AsType[*pattern.ChoiceError](err); ok && name != "standard input" {
		err = fmt.Errorf("%w, as in %q", err, name+"/"+choice.Members[0])
	}
	if _, named := errors.AsType[*fs.PathError](err); err != nil && !named {
		err = fmt.Errorf("%s: %w", name, err)
	}
	if err != nil {
		return nil, err
	}
	if p.Inferred {
		fmt.Fprintf(cmd.ErrOrStderr(), "colony: %s: read as %s\n", name, describeReading(p))
	}
	for _, warning := range p.Warnings {
		fmt.Fprintf(cmd.ErrOrStderr(), "colony: %s: %s\n", name, warning)
	}
	return p, nil
}

func shellQuoted(symbol string) string {
	if strings.ContainsAny(symbol, "#*$&|;<>()[]{}?!~`\\") {
		return "'" + symbol + "'"
	}
	return symbol
}

// describeReading says how a file that does not declare its format was understood.
func describeReading(p *pattern.Pattern) string {
	text := string(p.Format)
	switch {
	case p.Format == pattern.Grid && p.Alive != "":
		text = fmt.Sprintf("a grid in which %q is alive", p.Alive)
	case p.Format == pattern.Grid:
		text = "a grid"
	case p.Format == pattern.Pairs:
		text = "pairs with y upward"
	}
	text += fmt.Sprintf(", population %v", p.Universe.Population())
	const most = 4
	var headings []string
	for _, heading := range p.Headings[:min(len(p.Headings), most)] {
		headings = append(headings, fmt.Sprintf("%.30q", heading))
	}
	if more := len(p.Headings) - most; more > 0 {
		headings = append(headings, strconv.Itoa(more)+" more")
	}
	if headings != nil {
		text += "; taken as text: " + strings.Join(headings, ", ")
	}
	return text
}
