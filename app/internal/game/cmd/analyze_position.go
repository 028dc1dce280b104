package cmd

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"colony/ai/ugi"
	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/game/play"
	"colony/core/split"
)

var negativeHex = regexp.MustCompile(`^-\d+,`)

// ShieldMoves puts a space before each argument of analyze that begins with a negative coordinate, so
// that it is not taken for a flag.
func ShieldMoves(root *cobra.Command, args []string) []string {
	if cmd, _, err := root.Find(args); err == nil && cmd.Name() == "analyze" {
		for i, arg := range args {
			if negativeHex.MatchString(arg) {
				args[i] = " " + arg
			}
		}
	}
	return args
}

// isGameFile reports whether the first argument names a file, and does not begin a position.
func isGameFile(arg string) bool {
	words := strings.Fields(strings.ToLower(arg))
	return len(words) > 0 && (strings.HasSuffix(arg, play.Extension) ||
		!slices.Contains([]string{"startpos", "fen", "players"}, words[0]) && !strings.Contains(arg, " cells "))
}

// position returns the position that the arguments name.
func (f *analyzeFlags) position(cmd *cobra.Command, rules split.Rules, args []string) (split.Position, error) {
	given := cmd.Flags().Changed
	if !isGameFile(args[0]) {
		if given("at") {
			return split.Position{}, cmdutil.UsageErrorf("--at is for a saved game")
		}
		words := strings.Fields(strings.Join(args, " "))
		if len(words) > 0 && words[0] != "startpos" && words[0] != "fen" {
			words = append([]string{"fen"}, words...)
		}
		return ugi.ParsePosition(rules, words)
	}

	game, err := play.Open(args[0])
	switch {
	case err != nil:
		return split.Position{}, err
	case given("rules") || given("variant"):
		return split.Position{},
			cmdutil.UsageErrorf("--rules and --variant are for a position: a saved game has its own")
	case len(args) > 1 && args[1] != "moves":
		return split.Position{}, cmdutil.UsageErrorf(`only "moves" and moves may follow a saved game, not %q`, args[1])
	case !given("at"):
		f.at = game.Len()
	case f.at < 0:
		return split.Position{}, cmdutil.UsageErrorf("--at cannot be negative")
	case f.at > game.Len():
		return split.Position{},
			fmt.Errorf("%s has %d moves, so --at must be from 0 to %[2]d, not %d", args[0], game.Len(), f.at)
	}
	if len(args) == 1 {
		return *game.At(f.at), nil // its text would lose the last move, which a script may ask for
	}
	return ugi.ParsePosition(game.Rules,
		strings.Fields(fmt.Sprint("fen ", game.At(f.at), " ", strings.Join(args[1:], " "))))
}
