package cmd

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/interrupt"
	"colony/app/internal/life/rules"
	"colony/app/internal/user/store"
	"colony/core/life"
	"colony/core/pattern"
)

// runFlags is the flags of "life run".
type runFlags struct {
	gens, every     generationsFlag
	engine          engineFlag
	threads, memory int
	each, json      bool
	out, format     string
	yUp             bool // of the pattern
}

func newRunCommand() *cobra.Command {
	r := runFlags{gens: generations(100), every: generations(1)}
	cmd := &cobra.Command{
		Use:   "run FILE",
		Short: "Run a pattern and print its population",
		Long: `Run a pattern and print the generation, the population and the rule.

--out saves the result in the format of its extension: .rle, .mc, .cells, .lif (Life 1.05),
.life (Life 1.06), .apg, .txt (pairs), .cubes or .walks, and then .gz if you wish. With --out - it
goes to standard output, as RLE or as --format says, and the population to standard error.
Ctrl-C, SIGTERM or SIGHUP stops the run, prints the generation that it reached, and still saves it.
A format that cannot hold the rule is refused before the run. A result that proves too large for its
format is saved beside it as macrocell or RLE.`,
		Example: `  colony life run acorn --gens 5206 --every 1000
  colony life run flower --each --json
  colony life run metapixel-galaxy.mc.gz --gens 2^20 --out later.mc
  colony life run glider --gens 4 --out - --format cells`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return r.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.Var(r.gens, "gens", "how many generations, such as 1000, 1e6 or 2^20")
	flags.Var(&r.engine, "engine", "auto, tiles or hash")
	flags.IntVar(&r.threads, "threads", 0, "use `T` threads in the tile engine (default one for each processor)")
	flags.IntVar(&r.memory, "memory", 0,
		"keep the engine within `MB` megabytes (default 2048, or 512 on a 32-bit machine)")
	flags.BoolVar(&r.each, "each", false, "print every generation, from the first")
	flags.Var(r.every, "every", "print the first generation, every Nth after it, and the last")
	flags.BoolVar(&r.json, "json", false, "print JSON, a line for each generation")
	flags.StringVar(&r.out, "out", "", "save the last generation to `FILE`, or with - to standard output")
	flags.StringVar(&r.format, "format", "rle", "the `EXTENSION` of the format for --out -")
	return cmd
}

func (r *runFlags) check(cmd *cobra.Command) error {
	r.each = r.each || cmd.Flags().Changed("every")
	if r.every.Sign() == 0 {
		return cmdutil.UsageErrorf("--every must be at least 1")
	}
	if cmd.Flags().Changed("format") && r.out != "-" {
		return cmdutil.UsageErrorf("--format goes with --out -: a file has the format of its extension")
	}
	if r.threads < 0 || r.memory < 0 || r.memory > 1<<30 {
		return cmdutil.UsageErrorf("--threads and --memory must be from 0 to %d", 1<<30)
	}
	if r.out == "" {
		return nil
	}
	if _, err := pattern.OptionsFor(r.outName()); err != nil {
		return cmdutil.UsageErrorf("%w", err)
	}
	if r.out == "-" {
		return nil
	}
	return store.CheckWritable(r.out)
}

// outName returns a name whose extension gives the format of the result.
func (r *runFlags) outName() string {
	if r.out == "-" {
		return "output." + strings.TrimPrefix(r.format, ".")
	}
	return r.out
}

func (r *runFlags) run(cmd *cobra.Command, name string) error {
	if err := r.check(cmd); err != nil {
		return err
	}
	p, err := readPattern(cmd, name)
	if err != nil {
		return err
	}
	u := p.Universe
	r.yUp = p.YUp()
	var source *rules.Source
	if r.out != "" {
		if source, err = r.checkOut(cmd, u); err != nil {
			return err
		}
		defer interrupt.SurviveBrokenPipe()()
	}
	report := cmd.OutOrStdout()
	if r.out == "-" {
		report = cmd.ErrOrStderr()
	}
	options := life.Options{Engine: r.engine.Engine, Threads: r.threads, MaxBytes: int64(r.memory) << 20}
	bar := newProgress(cmd.ErrOrStderr(), u.Generation(), r.gens.Int)
	if bar != nil && (!r.each || !cmdutil.IsTerminal(report)) {
		options.Progress = bar.show
	}
	u.SetOptions(options)

	ctx, stop := interrupt.Context(cmd.Context())
	defer stop()
	out := bufio.NewWriter(report)
	err = r.step(ctx, u, out)
	bar.clear()
	if !r.each {
		err = errors.Join(err, r.print(out, u))
	}
	switch {
	case errors.Is(err, context.Canceled):
		err = fmt.Errorf("interrupted at generation %v", u.Generation())
	case errors.Is(err, life.ErrMemory):
		err = fmt.Errorf("stopped at generation %v: %w; raise --memory or try another --engine", u.Generation(), err)
	}
	_ = out.Flush() // Run reports it
	if r.out == "" {
		return err
	}
	return errors.Join(err, r.save(cmd, p, source))
}

func (r *runFlags) step(ctx context.Context, u *life.Universe, out *bufio.Writer) error {
	if !r.each {
		return u.StepBig(ctx, r.gens.Int)
	}
	left, stride, flushed := new(big.Int).Set(r.gens.Int), r.every.Int, time.Now()
	for ; ; left.Sub(left, stride) {
		if err := r.print(out, u); err != nil || left.Sign() == 0 {
			return err
		}
		// A slow run shows each line as it comes, and a fast one is not held up by that.
		if stride.BitLen() > 10 || time.Since(flushed) > 100*time.Millisecond {
			flushed = time.Now()
			_ = out.Flush() // the next line reports it
		}
		if left.Cmp(stride) < 0 {
			stride = new(big.Int).Set(left)
		}
		if err := u.StepBig(ctx, stride); err != nil {
			if r.every.BitLen() > 1 { // it has stopped between two lines
				err = errors.Join(err, r.print(out, u))
			}
			return err
		}
	}
}

// boundingBox is the smallest rectangle round the cells. X and Y are the least, in the user's coordinates.
type boundingBox struct {
	X      *big.Int `json:"x"`
	Y      *big.Int `json:"y"`
	Width  *big.Int `json:"width"`
	Height *big.Int `json:"height"`
}

// boxOf returns nil for an empty universe.
func (r *runFlags) boxOf(u *life.Universe) *boundingBox {
	e := u.Extent()
	if e.Width.Sign() == 0 {
		return nil
	}
	if r.yUp {
		e.Top = new(big.Int).Sub(big.NewInt(1), new(big.Int).Add(e.Top, e.Height))
	}
	return &boundingBox{e.Left, e.Top, e.Width, e.Height}
}

func (r *runFlags) print(out io.Writer, u *life.Universe) error {
	if r.json {
		return json.NewEncoder(out).Encode(struct {
			Generation *big.Int     `json:"generation"`
			Population *big.Int     `json:"population"`
			Rule       string       `json:"rule"`
			Box        *boundingBox `json:"bounding_box"`
		}{u.Generation(), u.Population(), u.Rule().String(), r.boxOf(u)})
	}
	_, err := fmt.Fprintf(out, "generation %v: population %v (%v)\n", u.Generation(), u.Population(), u.Rule())
	return err
}
