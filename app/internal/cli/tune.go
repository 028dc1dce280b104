package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"colony/ai/eval"
	"colony/ai/tune"
	"colony/app/internal/config"
)

type tuneFlags struct {
	games, rounds, showings, jobs int
	nodes                         int64
	seed                          uint64
	archive, network              string
}

func newTuneCommand() *cobra.Command {
	var f tuneFlags
	cmd := &cobra.Command{
		Use:   "tune",
		Short: "Fit the computer's weights to games against itself",
		Long: `Plays games against itself and prints the weights that best predict them, as TOML.
With --network it trains the network behind the feature "intuition" instead.
The same seed gives the same result, with any number of jobs.`,
		Example: `  colony tune --games 2000 --seed 7
  colony tune --rounds 20 --games 5000 --archive games.jsonl --network intuition.bin`,
		Args: cobra.NoArgs,
		RunE: withConfig(f.run),
	}
	flags := cmd.Flags()
	flags.IntVar(&f.games, "games", 1000, "games to play in each round")
	flags.IntVar(&f.rounds, "rounds", 1, "rounds of playing, each followed by training with --network")
	flags.Int64Var(&f.nodes, "nodes", 2000, "positions to search for each move")
	flags.IntVar(&f.showings, "showings", 3_000_000, "examples to show the network in each round")
	flags.IntVar(&f.jobs, "jobs", runtime.NumCPU(), "games at once")
	flags.Uint64Var(&f.seed, "seed", 1, "seed of the games and the training")
	flags.StringVar(&f.archive, "archive", "", "learn from the games in this `file` too, and add the new ones to it")
	flags.StringVar(&f.network, "network", "", "train a network and write it to this `file` after each round")
	return cmd
}

func (f *tuneFlags) run(cmd *cobra.Command, cfg *config.Config, _ []string) error {
	if f.games < 0 || f.rounds < 1 || f.nodes < 1 || f.showings < 1 || f.jobs < 1 {
		return usageErrorf("--rounds, --nodes, --showings and --jobs must be at least 1, and --games at least 0")
	}
	settings, err := cfg.Player(config.Opponent{})
	if err != nil {
		return err
	}
	session := tune.NewSession(settings.Weights, f.nodes, f.seed)
	if err := f.readArchive(session); err != nil {
		return err
	}
	for round := range f.rounds {
		if err := f.playRound(cmd, session, round+1); err != nil {
			return err
		}
	}
	if f.network != "" {
		return nil
	}

	weights, miss, err := session.FitWeights()
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	fmt.Fprintf(out, "# Without intuition, these miss the expected result (-1 to 1) by %.3f.\n[ai.weights]\n", miss)
	for feature := range eval.FeatureCount {
		fmt.Fprintf(out, "%v = %.3f\n", feature, weights[feature])
	}
	return nil
}

func (f *tuneFlags) playRound(cmd *cobra.Command, session *tune.Session, round int) error {
	games, err := session.Play(cmd.Context(), f.games, f.jobs)
	if err != nil {
		return err
	}
	if err := f.addToArchive(games); err != nil || f.network == "" {
		return err
	}
	network, miss, err := session.FitNetwork(cmd.Context(), f.showings)
	if err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "round %d: the network misses the expected result of unseen games by %.4f\n", round, miss)
	return config.WriteFile(f.network, network)
}

func (f *tuneFlags) readArchive(session *tune.Session) error {
	file, err := os.Open(f.archive)
	if f.archive == "" || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if err := errors.Join(session.Read(file), file.Close()); err != nil {
		return fmt.Errorf("%s: %w", f.archive, err)
	}
	return nil
}

func (f *tuneFlags) addToArchive(games []byte) error {
	if f.archive == "" {
		return nil
	}
	file, err := os.OpenFile(f.archive, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(games)
	return errors.Join(err, file.Close())
}
