package cmd

import (
	"bytes"
	"context"
	"io"
	"math/big"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/life/plot"
	"colony/app/internal/user/store"
	"colony/core/life"
)

// pictureFormat is a kind of picture, with the most generations that it shows.
type pictureFormat struct {
	draw func(context.Context, io.Writer, *life.Universe, plot.Options) error
	most int64
}

// The kinds of picture by extension.
var (
	pictureFormats = map[string]pictureFormat{
		".png": {plot.PNG, plot.MaxPanels}, ".svg": {plot.SVG, plot.MaxPanels}, ".gif": {plot.GIF, plot.MaxFrames},
	}
	graphFormats = map[string]pictureFormat{
		".png": {plot.GraphPNG, plot.MaxSamples}, ".svg": {plot.GraphSVG, plot.MaxSamples},
	}
)

// plotFlags is the flags of "life plot".
type plotFlags struct {
	gens, from, every generationsFlag
	fromOne, graph    bool
	out, format       string
}

func newPlotCommand() *cobra.Command {
	l := plotFlags{gens: generations(5), from: generations(1), every: generations(1)}
	cmd := &cobra.Command{
		Use:   "plot FILE --out PICTURE",
		Short: "Draw generations side by side, as an animation, or as a graph",
		Long: `Draw generations 1 to 5 on a dotted grid with axes: side by side as .png or .svg, or one after
another as .gif. Rules on hexes are drawn with hexagons.

The file itself is generation 0, and is not drawn. With --from-one it is generation 1, and is drawn first.
With --graph, draw the population from the file itself to --gens, which is then 100 by default.`,
		Example: `  colony life plot glider --from-one --out glider.png
  colony life plot flower --from 0 --gens 100 --every 25 --out floor.svg
  colony life plot gosper-glider-gun --gens 30 --out gun.gif
  colony life plot acorn --graph --gens 6000 --out acorn.png`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return l.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.Var(l.gens, "gens", "the last generation to draw")
	flags.Var(l.from, "from", "the first generation to draw")
	flags.Var(l.every, "every", "the generations from one picture to the next")
	flags.BoolVar(&l.fromOne, "from-one", false, "call the file itself generation 1, and draw it first")
	flags.BoolVar(&l.graph, "graph", false, "draw a graph of the population")
	flags.StringVar(&l.out, "out", "", "write the picture to `FILE`: .png, .svg or .gif, or - for standard output")
	flags.StringVar(&l.format, "format", "png", "the `EXTENSION` of the picture for --out -")
	_ = cmd.MarkFlagRequired("out") // the flag exists
	return cmd
}

func (l *plotFlags) run(cmd *cobra.Command, name string) error {
	format, err := l.chooseFormat(cmd)
	if err != nil {
		return err
	}
	options, err := l.options(cmd, format.most)
	if err != nil {
		return err
	}
	if l.out != "-" {
		if err := store.CheckWritable(l.out); err != nil {
			return err
		}
	}
	p, err := readPattern(cmd, name)
	if err != nil {
		return err
	}
	options.YUp = p.YUp()
	var picture bytes.Buffer
	if err := format.draw(cmd.Context(), &picture, p.Universe, options); err != nil {
		return err
	}
	if l.out == "-" {
		_, err = picture.WriteTo(cmd.OutOrStdout())
		return err
	}
	return store.WriteFile(l.out, picture.Bytes())
}

func (l *plotFlags) chooseFormat(cmd *cobra.Command) (pictureFormat, error) {
	formats, choices, name := pictureFormats, ".png, .svg or .gif", l.out
	if l.graph {
		formats, choices = graphFormats, ".png or .svg for a graph"
	}
	if l.out == "-" {
		name = "output." + strings.TrimPrefix(l.format, ".")
	} else if cmd.Flags().Changed("format") {
		return pictureFormat{},
			cmdutil.UsageErrorf("--format goes with --out -: a file has the format of its extension")
	}
	format, ok := formats[strings.ToLower(filepath.Ext(name))]
	if !ok {
		return format, cmdutil.UsageErrorf("--out must end in %s, and %q does not", choices, name)
	}
	return format, nil
}

// options fills in the generations that were not given, and counts them from the file's own.
func (l *plotFlags) options(cmd *cobra.Command, most int64) (plot.Options, error) {
	given, start := cmd.Flags().Changed, big.NewInt(0)
	if l.fromOne {
		start.SetInt64(1)
	}
	if l.graph && !given("gens") {
		l.gens.SetInt64(100)
	}
	switch {
	case given("from"):
	case l.graph || l.fromOne || l.gens.Sign() == 0:
		l.from.Int.Set(start)
	default: // one step in
		l.from.Int.Set(l.every.Int)
	}
	if l.from.Cmp(start) < 0 {
		return plot.Options{}, cmdutil.UsageErrorf("with --from-one there is no generation 0")
	}
	if span := new(big.Int).Sub(l.gens.Int, l.from.Int); l.graph && !given("every") && span.Cmp(big.NewInt(most)) >= 0 {
		const samples = 1000 // about one to a pixel
		l.every.Div(span, big.NewInt(samples))
	}
	options, err := plotOptions(l.from, l.gens, l.every, most)
	options.From, options.FromOne = options.From-start.Uint64(), l.fromOne
	return options, err
}

func plotOptions(from, last, every generationsFlag, most int64) (plot.Options, error) {
	switch {
	case !last.IsInt64() || !every.IsInt64() || every.Sign() == 0:
		return plot.Options{}, cmdutil.UsageErrorf("--gens and --every must be below 2^63, and --every at least 1")
	case from.Cmp(last.Int) > 0:
		return plot.Options{}, cmdutil.UsageErrorf("the first generation to draw, %v, is past --gens %v", from, last)
	}
	steps := (last.Int64() - from.Int64()) / every.Int64()
	if steps >= most {
		return plot.Options{}, cmdutil.UsageErrorf(
			"this kind of picture shows at most %d generations: choose some with --from or --every", most)
	}
	return plot.Options{From: from.Uint64(), Count: int(steps) + 1, Every: every.Uint64()}, nil
}
