package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"colony/ai/eval"
	"colony/ai/player"
	"colony/ai/train"
	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/interrupt"
)

// mostRoundGames bounds the memory of a round.
const mostRoundGames = 1_000_000

type tuneFlags struct {
	games, rounds, showings, jobs int
	nodes                         int64
	seed                          uint64
	archive, networks             string
	blank                         bool

	folder   networksFolder
	unlearnt []byte // the games of the latest round
}

func newTuneCommand() *cobra.Command {
	var f tuneFlags
	cmd := &cobra.Command{
		Use:   "tune",
		Short: "Fit the computer's weights to games against itself",
		Long: `Plays games against itself and prints the weights that best predict them, as TOML.
With --networks it trains the value, policy and field networks instead, against a league of rivals.
The same seed gives the same result, with any number of jobs and whatever your settings are.`,
		Example: `  colony tune --games 2000 --seed 7
  colony tune --rounds 20 --games 5000 --archive games.jsonl --networks trained`,
		Args: cobra.NoArgs,
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.IntVar(&f.games, "games", 1000, "games to play in each round")
	flags.IntVar(&f.rounds, "rounds", 1, "rounds of playing, each followed by training with --networks")
	flags.Int64Var(&f.nodes, "nodes", 300, "positions to search for each move")
	flags.IntVar(&f.showings, "showings", 50_000_000, "most positions to show each network in a round")
	flags.IntVar(&f.jobs, "jobs", runtime.NumCPU(), "games at once")
	flags.Uint64Var(&f.seed, "seed", 1, "seed of the games and the training")
	flags.StringVar(&f.archive, "archive", "", "learn from the games in this `file` too, and add the new ones to it")
	flags.StringVar(&f.networks, "networks", "", "train the networks and write them to this `folder` after each round")
	flags.BoolVar(&f.blank, "blank", false, "train from nothing, and not from the built-in networks")
	addScriptTuning(cmd, &f)
	return cmd
}

func (f *tuneFlags) run(cmd *cobra.Command, _ []string) error {
	if f.games < 0 || f.rounds < 1 || f.nodes < 1 || f.showings < 1 || f.jobs < 1 {
		return cmdutil.UsageErrorf(
			"--rounds, --nodes, --showings and --jobs must be at least 1, and --games at least 0")
	}
	if f.games > mostRoundGames {
		return cmdutil.UsageErrorf("a round has at most %d games: for more, raise --rounds", mostRoundGames)
	}
	ctx, stop := interrupt.Context(cmd.Context())
	defer stop()
	cmd.SetContext(ctx)
	session := train.NewSession(player.DefaultSettings().Weights, f.nodes, f.seed)
	if f.blank {
		session.Forget()
	}
	if f.networks != "" {
		if err := os.MkdirAll(f.networks, 0o755); err != nil {
			return err
		}
	}
	f.folder = networksFolder{path: f.networks, messages: cmd.ErrOrStderr()}
	err := f.playRounds(cmd, session)
	if ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		err = f.stopEarly(cmd, session)
	}
	if err != nil || f.networks != "" || ctx.Err() != nil && session.Games() == 0 {
		return err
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

func (f *tuneFlags) playRounds(cmd *cobra.Command, session *train.Session) error {
	resumed, err := f.readArchive(session)
	if err == nil && resumed && f.games > 0 {
		err = f.train(cmd, session, "the archive") // or the first round would be played without what it teaches
	}
	for round := 1; round <= f.rounds && err == nil; round++ {
		games, playErr := session.Play(cmd.Context(), f.games, f.jobs)
		f.unlearnt = games
		if err = cmp.Or(addToArchive(f.archive, games), playErr); err == nil {
			err = f.train(cmd, session, fmt.Sprint("round ", round))
		}
	}
	return err
}

// stopEarly says where the games of a stopped run are. Without an archive, those that no network has learnt go beside
// the networks.
func (f *tuneFlags) stopEarly(cmd *cobra.Command, session *train.Session) error {
	out := cmd.ErrOrStderr()
	fmt.Fprintf(out, "Stopped after %d games.\n", session.Games())
	switch {
	case f.archive != "":
		fmt.Fprintf(out, "They are in %s, and the same command goes on from there.\n", f.archive)
	case f.networks != "" && len(f.unlearnt) > 0:
		path := filepath.Join(f.networks, "games.jsonl")
		if err := addToArchive(path, f.unlearnt); err != nil {
			return err
		}
		fmt.Fprintf(out, "Those of the unfinished round are in %s, which --archive reads.\n", path)
	}
	return nil
}

// train trains the networks and writes them, if that was asked for.
func (f *tuneFlags) train(cmd *cobra.Command, session *train.Session, stage string) error {
	if f.networks == "" {
		return nil
	}
	trained, err := session.FitNetworks(cmd.Context(), f.showings, f.jobs)
	if err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "%s: in unseen games, intuition misses the expected result by %.4f, "+
		"and a rival's move gets a chance of %.1f%%; the field network misses by %.4f\n",
		stage, trained.Miss, 100*trained.Hit, trained.FieldMiss)
	return f.folder.write(&trained)
}

// readArchive reports whether it held any game.
func (f *tuneFlags) readArchive(session *train.Session) (bool, error) {
	file, err := os.Open(f.archive)
	if f.archive == "" || errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	if err := errors.Join(session.Read(file), file.Close()); err != nil {
		return false, fmt.Errorf("%s: %w", f.archive, err)
	}
	return session.Games() > 0, nil
}

func addToArchive(path string, games []byte) error {
	if path == "" {
		return nil
	}
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_RDWR, 0o644)
	if err != nil {
		return err
	}
	if endsInMidLine(file) {
		games = append([]byte{'\n'}, games...) // or the first game would join the torn one
	}
	_, err = file.Write(games)
	return errors.Join(err, file.Close())
}

func endsInMidLine(file *os.File) bool {
	info, err := file.Stat()
	if err != nil || info.Size() == 0 {
		return false
	}
	var last [1]byte
	_, err = file.ReadAt(last[:], info.Size()-1)
	return err == nil && last[0] != '\n'
}
