package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"

	"github.com/spf13/cobra"

	"colony/app/internal/config"
	"colony/app/internal/interrupt"
	"colony/core/life"
	"colony/core/pattern"
)

// lifeRun is the flags of "life run".
type lifeRun struct {
	gens            generationsFlag
	engine          engineFlag
	threads, memory int
	each, json      bool
	out             string
}

func newLifeRunCommand() *cobra.Command {
	r := lifeRun{gens: generations(100)}
	cmd := &cobra.Command{
		Use:   "run FILE",
		Short: "Run a pattern and print its population",
		Long: `Run a pattern and print the generation, the population and the rule.

--out saves the result in the format of its extension: .rle, .mc, .cells, .lif (Life 1.05),
.life (Life 1.06), .apg, .txt (pairs) or .walks, and then .gz if you wish.
Ctrl-C, SIGTERM or SIGHUP stops the run, prints the generation that it reached, and still saves it.
A result that the format cannot hold is saved beside it as macrocell.`,
		Example: `  colony life run acorn.rle --gens 5206
  colony life run walks.txt --each --json
  colony life run metapixel-galaxy.mc.gz --gens 2^20 --out later.mc
  colony life run glider.cells --gens 0 --out glider.rle`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return r.run(cmd, args[0]) },
	}
	flags := cmd.Flags()
	flags.Var(r.gens, "gens", "how many generations, such as 1000, 1e6 or 2^20")
	flags.Var(&r.engine, "engine", "auto, tiles or hash")
	flags.IntVar(&r.threads, "threads", 0, "use `T` threads in the tile engine (default one for each processor)")
	flags.IntVar(&r.memory, "memory", 0, "keep the engine within `MB` megabytes (default 2048, or 512 on a 32-bit machine)")
	flags.BoolVar(&r.each, "each", false, "print every generation, from the first")
	flags.BoolVar(&r.json, "json", false, "print JSON, a line for each generation")
	flags.StringVar(&r.out, "out", "", "save the last generation to `FILE`")
	return cmd
}

func (r *lifeRun) check() error {
	if r.threads < 0 || r.memory < 0 || r.memory > 1<<30 {
		return usageErrorf("--threads and --memory must be from 0 to %d", 1<<30)
	}
	if r.out == "" {
		return nil
	}
	if _, _, err := pattern.FormatOf(r.out); err != nil {
		return usageError{err}
	}
	return config.CheckWritable(r.out)
}

func (r *lifeRun) run(cmd *cobra.Command, name string) error {
	if err := r.check(); err != nil {
		return err
	}
	p, err := readPattern(cmd, name)
	if err != nil {
		return err
	}
	u := p.Universe
	if r.out != "" {
		if err := checkFormatFits(r.out, u.Rule()); err != nil {
			return err
		}
		defer interrupt.SurviveBrokenPipe()()
	}
	options := life.Options{Engine: r.engine.Engine, Threads: r.threads, MaxBytes: int64(r.memory) << 20}
	bar := newLifeProgress(cmd.ErrOrStderr(), u.Generation(), r.gens.Int)
	if bar != nil && (!r.each || !isTerminalFile(cmd.OutOrStdout())) {
		options.Progress = bar.show
	}
	u.SetOptions(options)

	ctx, stop := interrupt.Context(cmd.Context())
	defer stop()
	out := bufio.NewWriter(cmd.OutOrStdout())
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
	switch {
	case r.out == "":
		return err
	case r.gens.Sign() == 0: // a conversion has no work to lose
		return errors.Join(err, savePattern(cmd.ErrOrStderr(), p, r.out))
	}
	return errors.Join(err, saveOrFallBack(cmd.ErrOrStderr(), p, r.out))
}

func (r *lifeRun) step(ctx context.Context, u *life.Universe, out io.Writer) error {
	if !r.each {
		return u.StepBig(ctx, r.gens.Int)
	}
	one := big.NewInt(1)
	for left := new(big.Int).Set(r.gens.Int); ; left.Sub(left, one) {
		if err := r.print(out, u); err != nil || left.Sign() == 0 {
			return err
		}
		if err := u.Step(ctx, 1); err != nil {
			return err
		}
	}
}

func (r *lifeRun) print(out io.Writer, u *life.Universe) error {
	if r.json {
		return json.NewEncoder(out).Encode(struct {
			Generation *big.Int `json:"generation"`
			Population *big.Int `json:"population"`
			Rule       string   `json:"rule"`
		}{u.Generation(), u.Population(), u.Rule().String()})
	}
	_, err := fmt.Fprintf(out, "generation %v: population %v (%v)\n", u.Generation(), u.Population(), u.Rule())
	return err
}
