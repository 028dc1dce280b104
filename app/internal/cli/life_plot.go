package cli

import (
	"bytes"
	"context"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"colony/app/internal/config"
	"colony/app/internal/plot"
	"colony/core/life"
)

// pictureFormats are the kinds of picture by extension, with the most generations that each shows.
var pictureFormats = map[string]struct {
	draw func(context.Context, io.Writer, *life.Universe, plot.Options) error
	most int64
}{".png": {plot.PNG, plot.MaxPanels}, ".svg": {plot.SVG, plot.MaxPanels}, ".gif": {plot.GIF, plot.MaxFrames}}

func newLifePlotCommand() *cobra.Command {
	gens, from, every := generations(5), generations(1), generations(1)
	var out string
	cmd := &cobra.Command{
		Use:   "plot FILE --out PICTURE",
		Short: "Draw generations side by side, or as an animation",
		Long: `Draw generations 1 to 5 on a dotted grid with axes: side by side as .png or .svg, or one after
another as .gif. The file itself is generation 0. Rules on hexes are drawn with hexagons.`,
		Example: `  colony life plot glider.txt --out glider.png
  colony life plot walks.txt --from 0 --gens 100 --every 25 --out floor.svg
  colony life plot gun.rle --gens 30 --out gun.gif`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			format, ok := pictureFormats[strings.ToLower(filepath.Ext(out))]
			if !ok {
				return usageErrorf("--out must end in .png, .svg or .gif, and %q does not", out)
			}
			if !cmd.Flags().Changed("from") { // begin one step in, or with the file if that is all
				from.Int.Set(every.Int)
				if gens.Sign() == 0 {
					from.SetInt64(0)
				}
			}
			options, err := plotOptions(from, gens, every, format.most)
			if err != nil {
				return err
			}
			if err := config.CheckWritable(out); err != nil {
				return err
			}
			p, err := readPattern(cmd, args[0])
			if err != nil {
				return err
			}
			options.YUp = p.YUp()
			var picture bytes.Buffer
			if err := format.draw(cmd.Context(), &picture, p.Universe, options); err != nil {
				return err
			}
			return config.WriteFile(out, picture.Bytes())
		},
	}
	flags := cmd.Flags()
	flags.Var(gens, "gens", "the last generation to draw")
	flags.Var(from, "from", "the first generation to draw")
	flags.Var(every, "every", "the generations from one picture to the next")
	flags.StringVar(&out, "out", "", "write the picture to `FILE`: .png, .svg or .gif")
	_ = cmd.MarkFlagRequired("out") // the flag exists
	return cmd
}

func plotOptions(from, last, every generationsFlag, most int64) (plot.Options, error) {
	switch {
	case !last.IsInt64() || !every.IsInt64() || every.Sign() == 0:
		return plot.Options{}, usageErrorf("--gens and --every must be below 2^63, and --every at least 1")
	case from.Cmp(last.Int) > 0:
		return plot.Options{}, usageErrorf("the first generation to draw, %v, is past --gens %v", from, last)
	}
	steps := (last.Int64() - from.Int64()) / every.Int64()
	if steps >= most {
		return plot.Options{}, usageErrorf("this kind of picture shows at most %d generations: choose some with --from or --every", most)
	}
	return plot.Options{From: from.Uint64(), Count: int(steps) + 1, Every: every.Uint64()}, nil
}
