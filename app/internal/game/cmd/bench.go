package cmd

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"colony/ai/player"
	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/user/config"
	"colony/core/split"
)

func newBenchCommand() *cobra.Command {
	var f playerFlags
	var depth int
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Measure the speed of the computer player",
		Long: `Searches every position of two fixed games to a fixed depth, and prints the nodes and the
nodes a second. On one thread the nodes are the same in every run, so they fingerprint the player.`,
		Example: "  colony bench\n  colony bench --threads 2 --depth 6",
		Args:    cobra.NoArgs,
		RunE: cmdutil.WithConfig(func(cmd *cobra.Command, cfg *config.Config, _ []string) error {
			if depth < 1 {
				return cmdutil.UsageErrorf("--depth must be at least 1")
			}
			return runBench(cmd, cfg, &f, depth)
		}),
	}
	f.add(cmd, 1, 1)
	cmd.Flags().IntVar(&depth, "depth", 5, "moves to look ahead")
	return cmd
}

func runBench(cmd *cobra.Command, cfg *config.Config, f *playerFlags, depth int) error {
	settings, rules, err := setupFrom(cfg)(f.Options)
	if err != nil {
		return err
	}
	computer, err := player.New(settings)
	if err != nil {
		return err
	}
	positions, err := benchPositions(rules)
	if err != nil {
		return err
	}
	var nodes int64
	var elapsed time.Duration
	for _, p := range positions {
		report, err := computer.Choose(cmd.Context(), p, player.Limits{Depth: depth}, nil)
		if err != nil {
			return err
		}
		nodes, elapsed = nodes+report.Nodes, elapsed+report.Elapsed
	}
	fmt.Fprintf(cmd.OutOrStdout(), "positions %d\ntime %d\nnodes %d\nnps %.0f\n",
		len(positions), elapsed.Milliseconds(), nodes, float64(nodes)/max(elapsed, time.Microsecond).Seconds())
	return nil
}

// benchPositions plays the middle one of the legal moves each time, so that the positions do not
// depend on the player that is measured.
func benchPositions(rules split.Rules) ([]split.Position, error) {
	var positions []split.Position
	for seed := range uint64(2) {
		p, err := player.Deal(rules, seed)
		for err == nil && !p.Over() {
			positions = append(positions, p)
			moves := p.Moves()
			if err = p.Err(); err == nil {
				p, err = p.Play(moves[len(moves)/2])
			}
		}
		if err != nil {
			return nil, err
		}
	}
	return positions, nil
}
