package cmd

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"colony/core/pattern"
)

// addReadingFlags adds the flags that settle how a file is read. Each is named as its [pattern.Option].
func addReadingFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.String("alive", "", "the `SYMBOL` of the living cells in a grid")
	flags.Uint32("width", 0, "the rows of a grid have `N` cells, wherever its lines end")
	flags.IntSlice("skip", nil, "leave out these `LINES` of a typed file")
	flags.IntSlice("keep", nil, "read these doubtful `LINES` of a typed file as cells")
}

func withReadingFlags(cmd *cobra.Command, options pattern.Options) pattern.Options {
	flags := cmd.Flags()
	width, _ := flags.GetUint32("width") // addReadingFlags defined them all
	options.Alive, _ = flags.GetString("alive")
	options.Skip, _ = flags.GetIntSlice("skip")
	options.Keep, _ = flags.GetIntSlice("keep")
	options.Width = int(width)
	return options
}

func readStream(cmd *cobra.Command, name string, source io.Reader, options pattern.Options) (*pattern.Pattern, error) {
	p, err := pattern.Read(source, withReadingFlags(cmd, options))
	if doubt, ok := errors.AsType[*pattern.AmbiguousError](err); ok {
		err = fmt.Errorf("%w; %s", err, describeAnswers(doubt.Answers))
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
	if p.StrayLine > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "colony: %s: line %d: the cells after \"!\" are left out\n", name, p.StrayLine)
	}
	return p, nil
}

// describeAnswers names the flags that settle a doubt.
func describeAnswers(answers []pattern.Answer) string {
	var flags []string
	for _, answer := range answers {
		flag := fmt.Sprintf("--%s %s", answer.Option, shellQuoted(answer.Value))
		switch answer.Option {
		case pattern.SkipOption:
			flag += " to leave the line out"
		case pattern.KeepOption:
			flag += " to read it as part of the pattern"
		}
		flags = append(flags, flag)
	}
	if len(flags) == 1 {
		return "correct the file, or give " + flags[0]
	}
	return "say which with " + strings.Join(flags, " or ")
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
