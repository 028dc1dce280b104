package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"colony/ai/match"
	"colony/ai/player"
	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/game/experiment"
	"colony/app/internal/interrupt"
	"colony/app/internal/user/config"
)

type matchFlags struct {
	match.Match
	us, them, script string
	rules, variant   string
	limits           player.Limits
	theirTime        time.Duration
	sprt             []float64
	out              string
	json             bool
}

func newMatchCommand() *cobra.Command {
	var f matchFlags
	cmd := &cobra.Command{
		Use:   "match",
		Short: "Play two computer players against each other",
		Long: `Plays games with the seats in rotation and prints the result of --us, with a 95% confidence interval.

A player is a list of settings joined by commas: level=N, personality=NAME, script=FILE,
config=FILE, threads=N, or any key of the settings, such as ai.weights.territory=0.1.
A number alone is a level, a .lua file alone is a script, and any other NAME=VALUE is a parameter of it.
"ugi:COMMAND;Option=value" is another program. Put a path with spaces in quotes.`,
		Example: `  colony match --us my.lua,edge=0.5 --rules tiles=5 --dealt --out games --json
  colony match --us 5 --them 4 --games 200 --time 20ms
  colony match --them 5 --series 10
  colony match --us ai.weights.mobility=0.05 --dealt --games 5000 --sprt 0,15
  colony match --them "ugi:./old-colony engine;Threads=1"`,
		Args: cobra.NoArgs,
		RunE: cmdutil.WithConfig(f.run),
	}
	flags := cmd.Flags()
	flags.StringVar(&f.us, "us", "", "the `player` to measure (default: the strongest level)")
	flags.StringVar(&f.them, "them", "", "the `player` in every other seat (default: the strongest level)")
	flags.StringVar(&f.script, "script", "", "a Lua script for --us, by name or path")
	flags.IntVar(&f.Games, "games", 100, "games to play")
	flags.IntVar(&f.Series, "series", 1, "games in a row between the same players, who may learn each other")
	flags.IntVar(&f.Jobs, "jobs", runtime.NumCPU(), "games at once")
	flags.Uint64Var(&f.Seed, "seed", 1, "seed of the fields and the players")
	flags.BoolVar(&f.Dealt, "dealt", false, "start on random fields, each used once from every seat")
	flags.Float64SliceVar(&f.sprt, "sprt", nil, "stop once it is clear whether --us is `ELO0,ELO1` stronger")
	flags.StringVar(&f.out, "out", "", "save every game in this `folder`")
	flags.BoolVar(&f.json, "json", false, "print one JSON object")
	addRulesFlags(cmd, &f.rules, &f.variant)
	addLimitFlags(cmd, &f.limits, "100ms")
	flags.DurationVar(&f.theirTime, "their-time", 0, "time for a move of --them (default: --time)")
	return cmd
}

func (f *matchFlags) run(cmd *cobra.Command, cfg *config.Config, _ []string) error {
	if err := f.prepare(cmd, cfg); err != nil {
		return err
	}
	ctx, stop := interrupt.Context(cmd.Context())
	defer stop()
	bar := progressbar.NewOptions(f.Games, progressbar.OptionSetWriter(cmd.ErrOrStderr()),
		progressbar.OptionSetVisibility(cmdutil.IsTerminal(cmd.ErrOrStderr())), progressbar.OptionClearOnFinish(),
		progressbar.OptionSetWidth(10), progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(false))
	tally, err := match.Run(ctx, f.Match, func(t match.Tally) {
		bar.Describe(t.String())
		_ = bar.Set(t.Games()) // a bar that cannot be drawn must not stop the match
	})
	_ = bar.Clear()
	if err != nil && !errors.Is(ctx.Err(), context.Canceled) {
		return err
	}

	out := cmd.OutOrStdout()
	if f.json {
		return printMatchJSON(out, &f.Match, tally)
	}
	fmt.Fprintf(out, "%v  mean lead %+.2f  slowest move %v\n",
		tally, meanLead(tally), tally.Slowest.Round(time.Millisecond))
	if f.Test != nil {
		fmt.Fprintf(out, "SPRT of %g against %g Elo: %s, log-likelihood ratio %.2f\n",
			f.Test.Elo1, f.Test.Elo0, f.Test.Decide(tally), f.Test.LLR(tally))
	}
	if tally.Games() >= 20 && 3*tally.Draws > 2*tally.Games() && f.Rules.Tiles > experiment.TrialTiles {
		fmt.Fprintf(cmd.ErrOrStderr(),
			"Most games were drawn. A difference shows sooner with --rules tiles=%d --dealt.\n", experiment.TrialTiles)
	}
	return nil
}

func (f *matchFlags) prepare(cmd *cobra.Command, cfg *config.Config) error {
	if f.Games < 1 || f.Series < 1 || f.Jobs < 1 {
		return cmdutil.UsageErrorf("--games, --series and --jobs must be at least 1")
	}
	if f.sprt != nil {
		if len(f.sprt) != 2 || !(f.sprt[0] < f.sprt[1]) {
			return cmdutil.UsageErrorf("--sprt takes two Elo differences, the lower first, such as 0,15")
		}
		f.Test = &match.SPRT{Elo0: f.sprt[0], Elo1: f.sprt[1]}
	}
	if f.limits == (player.Limits{}) {
		f.limits.Time = 100 * time.Millisecond
	}
	theirLimits := f.limits
	theirLimits.Time = cmp.Or(f.theirTime, f.limits.Time)
	if err := cmp.Or(checkLimits(f.limits), checkLimits(theirLimits)); err != nil {
		return err
	}

	var err error
	if f.Rules, err = cfg.Rules(f.rules, f.variant); err != nil {
		return err
	}
	if f.Us, err = f.entrant(cmd, cfg.Printer(), f.us, f.script, f.limits); err != nil {
		return fmt.Errorf("--us: %w", err)
	}
	if f.Them, err = f.entrant(cmd, cfg.Printer(), f.them, "", theirLimits); err != nil {
		return fmt.Errorf("--them: %w", err)
	}
	if f.out == "" {
		return nil
	}
	files, err := openGameFiles(f.out)
	f.Record = func(g match.Game) error { return files.save(&f.Match, g) }
	return err
}
