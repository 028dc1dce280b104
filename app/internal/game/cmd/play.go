package cmd

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/game/play"
	"colony/app/internal/game/terminal"
	"colony/app/internal/text/i18n"
	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
)

// playFlags are laid over the [play] table of the settings.
type playFlags struct {
	config.Play
	players  int
	think    time.Duration
	seed     uint64
	resume   bool
	list     bool
	number   int
	position string
}

func newPlayCommand() *cobra.Command {
	var f playFlags
	cmd := &cobra.Command{
		Use:   "play [FILE]",
		Short: "Play the splitting game in the terminal",
		Long: "Play the splitting game in the terminal: a new game, or the saved game in FILE.\n" +
			"What no flag sets comes from the [play] table of the settings. Every move is saved at once,\n" +
			"and a new game never replaces another.",
		Example: "  colony play\n  colony play --level 3 --rules classic --dealt\n" +
			"  colony play --seats person,person,computer\n  colony play --continue\n  colony play --list",
		Args: cobra.MaximumNArgs(1),
		RunE: cmdutil.WithConfig(func(cmd *cobra.Command, settings *config.Config, args []string) error {
			useLanguage(settings)
			games := shelf.Open(settings.Folder(), nil)
			if err := play.Migrate(games, settings.Folder()); err != nil {
				fmt.Fprintln(cmd.ErrOrStderr(), "colony: left alone:", err)
			}
			if f.list {
				return listGames(cmd.OutOrStdout(), games)
			}
			game, err := f.game(cmd, settings, games, args)
			if err != nil {
				return err
			}
			if _, err := play.LoadMemory(settings.Folder()); err != nil {
				fmt.Fprintln(cmd.ErrOrStderr(), "colony: left alone, so the computer remembers nothing:", err)
			}
			return terminal.Run(cmd.Context(), game, terminal.Options{
				In: cmd.InOrStdin(), Out: cmd.OutOrStdout(), Colour: cmdutil.ShowsColour(cmd.OutOrStdout()),
				Settings: settings, Shelf: games,
			})
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&f.Rules, "rules", "", "a preset, or `SETTINGS` such as \"tiles=4 slide=any\"")
	flags.StringVar(&f.Variant, "variant", "", "a `SCRIPT` that changes the rules")
	flags.StringSliceVar(&f.Seats, "seats", nil, "who sits in each seat, as a `LIST` of person and computer")
	flags.IntVar(&f.players, "players", 0, "how many people play, 1 to 4; one plays against the computer")
	flags.IntVar(&f.Level, "level", 0, "the computer's level, 1 to 8")
	flags.StringVar(&f.Personality, "personality", "", "the computer's style, by `NAME`")
	flags.StringVar(&f.Script, "script", "", "a `SCRIPT` that changes how the computer plays")
	flags.DurationVar(&f.think, "time", 0, "the computer's time for a move, such as 2s")
	flags.BoolVar(&f.Dealt, "dealt", false, "start on a field that is already laid")
	flags.StringVar(&f.position, "position", "", "start from a `POSITION`, as the command 'position' prints it")
	flags.Uint64Var(&f.seed, "seed", 0, "repeat a dealt field and the computer's choices")
	flags.BoolVar(&f.resume, "continue", false, "go on with the latest game, of the terminal or the window")
	flags.BoolVar(&f.list, "list", false, "list your games, the latest first")
	flags.IntVar(&f.number, "game", 0, "go on with game `N` of that list")
	cmd.MarkFlagsMutuallyExclusive("seats", "players")
	cmd.MarkFlagsMutuallyExclusive("continue", "list", "game")
	return cmd
}

func (f *playFlags) game(
	cmd *cobra.Command, settings *config.Config, games *shelf.Shelf, files []string,
) (*play.Stored, error) {
	listed := cmd.Flags().Changed("game")
	if len(files) == 0 && !f.resume && !listed {
		game, err := f.newGame(cmd, settings)
		return play.Store(games, game), err
	}
	for _, name := range []string{
		"rules", "variant", "seats", "players", "level", "personality", "script", "time", "dealt", "seed", "position",
	} {
		if cmd.Flags().Changed(name) {
			return nil, cmdutil.UsageErrorf("--%s is for a new game: a saved one has its own", name)
		}
	}
	switch {
	case len(files) > 0 && f.resume:
		return nil, cmdutil.UsageErrorf("give a file or --continue, not both")
	case len(files) > 0 && listed:
		return nil, cmdutil.UsageErrorf("give a file or --game, not both")
	case listed:
		return listedGame(games, f.number)
	case len(files) > 0:
		game, err := play.Open(files[0])
		if err != nil {
			return nil, err
		}
		return play.Import(games, game), nil
	}
	game, err := play.Latest(games)
	if game == nil && err == nil {
		err = errors.New("there is no game to continue")
	}
	return game, err
}

// useLanguage takes up the window's language for the terminal.
func useLanguage(settings *config.Config) {
	language := settings.Settings().Window.Language
	if language == config.System {
		language = systemLocale()
	}
	i18n.Use(language)
}
