package cmd

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/game/experiment"
	"colony/app/internal/interrupt"
	"colony/app/internal/user/config"
	"colony/app/internal/user/tomlfile"
)

// addScriptTuning makes the tune command search a script's parameters when it is given --script.
func addScriptTuning(cmd *cobra.Command, f *tuneFlags) {
	var script, rules, variant string
	cmd.Long += fmt.Sprintf(`

With --script it searches for the best values of that script's parameters instead, by SPSA, and
confirms them in a match against the built-in player. The defaults are then --games %d,
--nodes %d and --rules tiles=%d.`, experiment.TuningGames, experiment.TrialNodes, experiment.TrialTiles)
	cmd.Example += "\n  colony tune --script mine.lua"
	cmd.Flags().StringVar(&script, "script", "", "tune the parameters of this Lua script, by name or path")
	addRulesFlags(cmd, &rules, &variant)
	for _, name := range []string{"rounds", "showings", "archive", "networks", "blank"} {
		cmd.MarkFlagsMutuallyExclusive("script", name)
	}

	train := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		given := cmd.Flags().Changed
		switch {
		case !given("script") && (rules != "" || variant != ""):
			return cmdutil.UsageErrorf("--rules and --variant go with --script")
		case !given("script"):
			return train(cmd, args)
		case f.games < 1 || f.nodes < 1 || f.jobs < 1:
			return cmdutil.UsageErrorf("--games, --nodes and --jobs must be at least 1")
		}
		trial := experiment.NewTrial(f.jobs, f.seed)
		trial.Games = experiment.TuningGames
		if given("games") {
			trial.Games = f.games
		}
		if given("nodes") {
			trial.Nodes = f.nodes
		}
		return cmdutil.WithConfig(func(cmd *cobra.Command, cfg *config.Config, _ []string) (err error) {
			trial.Rules, err = cfg.Rules(cmp.Or(rules, fmt.Sprint("tiles=", experiment.TrialTiles)), variant)
			if err != nil {
				return err
			}
			if trial.Rules.Players != 2 {
				return cmdutil.UsageErrorf("a script is tuned in games of two players")
			}
			return tuneScript(cmd, cfg, script, trial)
		})(cmd, args)
	}
}

func tuneScript(cmd *cobra.Command, cfg *config.Config, script string, trial experiment.Trial) error {
	source, values, err := cfg.PlayerScript(script)
	if err != nil {
		return err
	}
	subject, err := experiment.Load(cfg, source, values, cfg.Printer())
	if err != nil {
		return err
	}
	ctx, stop := interrupt.Context(cmd.Context())
	defer stop()
	progress := tenths{out: cmd.ErrOrStderr(), total: trial.Games}
	tuned, err := trial.Tune(ctx, subject, func(games int, values []float64) {
		progress.show(games, "tuning", subject.Describe(values))
	})
	if err != nil && ctx.Err() == nil {
		return err
	}
	out := cmd.OutOrStdout()
	fmt.Fprintln(out, "["+tomlfile.Key{"ai", "params", config.ScriptName(script)}.String()+"]")
	for i, p := range subject.Params {
		fmt.Fprintf(out, "%s = %s\n", tomlfile.Key{p.Name}, tomlfile.Format(tuned[i]))
	}
	if subject, err = subject.With(tuned); err != nil {
		return err
	}

	// Other fields than those of the tuning, which would flatter its result.
	trial.Games, trial.Seed = 2*max(1, trial.Games/4), trial.Seed+1
	progress = tenths{out: cmd.ErrOrStderr(), total: trial.Games}
	result, err := trial.Play(ctx, subject, func(r experiment.Result) {
		progress.show(r.Tally.Games(), "confirming", fmt.Sprintf("%.1f%%", 100*r.Tally.Score()))
	})
	if err != nil && ctx.Err() == nil {
		return err
	}
	if ctx.Err() != nil {
		fmt.Fprintln(out, "# Stopped early.")
	}
	printVerdict(out, trial.Summarise(result))
	return nil
}

func printVerdict(out io.Writer, s experiment.Summary) {
	fields := "fields that the players laid"
	if s.Dealt {
		fields = "random fields, each from both seats"
	}
	fmt.Fprintf(out, "# %s the built-in player: +%d =%d -%d, score %.1f%% (%.1f to %.1f).\n",
		[...]string{"Weaker than", "Too close to call against", "Stronger than"}[s.Verdict()+1],
		s.Wins, s.Draws, s.Losses, 100*s.Score(), 100*s.Low, 100*s.High)
	fmt.Fprintf(out, "# Played with %d tiles each on %s, at %d positions a move.\n", s.Tiles, fields, s.Nodes)
}

// tenths prints a line of progress for each tenth of the games.
type tenths struct {
	out          io.Writer
	total, shown int
}

func (t *tenths) show(games int, stage, state string) {
	if tenth := 10 * games / t.total; tenth > t.shown {
		t.shown = tenth
		fmt.Fprintf(t.out, "%s, game %d of %d: %s\n", stage, games, t.total, state)
	}
}
