package cmd

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/game/play"
	"colony/app/internal/game/study"
	"colony/app/internal/user/config"
)

// review is the JSON of the command.
type review struct {
	Moves []reviewedMove `json:"moves"`
}

type reviewedMove struct {
	Player int    `json:"player"`
	Move   string `json:"move"`
	Best   string `json:"best"`
	Lost   int    `json:"lost"`
	Proven string `json:"proven,omitempty"`
	// A move that lost hexes has a reason, and a refutation that begins with it, unless more tiles follow.
	Reason     string   `json:"reason,omitempty"`
	Refutation []string `json:"refutation,omitempty"`

	verdict string
}

func newReviewedMove(game *play.Game, remark study.Remark) reviewedMove {
	n := remark.Index
	m := reviewedMove{
		Player: game.At(n).Turn() + 1, Move: game.Move(n).String(), Best: remark.Better.String(),
		Lost: remark.Lost, Proven: remark.Proof(), verdict: remark.Grade().String() + ". " + remark.Verdict(),
	}
	if r := remark.Refutation; r != nil {
		m.Reason, m.Refutation = r.ExplainInNotation(game.Setup), notation(r.Line.Moves)
	}
	return m
}

func newReviewCommand() *cobra.Command {
	var asJSON bool
	var nodes int64
	cmd := &cobra.Command{
		Use:   "review GAME",
		Short: "Judge each move of a saved game",
		Long: `Gives each move's verdict, and for one that lost hexes the better move and the line that punishes it.
The verdicts are the window's first ones, and the same on every run.
A difference inside the noise of the search is no verdict.`,
		Example: "  colony review sunday.colony\n  colony review sunday.colony --json --nodes 500000",
		Args:    cobra.ExactArgs(1),
		RunE: cmdutil.WithConfig(func(cmd *cobra.Command, settings *config.Config, args []string) error {
			if nodes < 0 {
				return cmdutil.UsageErrorf("--nodes cannot be negative")
			}
			game, err := play.Open(args[0])
			if err != nil {
				return err
			}
			r := review{Moves: []reviewedMove{}}
			reviewer := study.Reviewer{Analyser: study.Analyser{Settings: settings, Nodes: nodes}, Game: game}
			err = reviewer.Run(cmd.Context(), 0, func(remark study.Remark) {
				if remark.Index < game.Len() {
					r.Moves = append(r.Moves, newReviewedMove(game, remark))
				}
			})
			if err = cmp.Or(err, cmd.Context().Err()); err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), r)
			}
			return r.print(cmd.OutOrStdout(), game)
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	cmd.Flags().Int64Var(&nodes, "nodes", 0, "positions to search for each move; 0 is as in the window")
	return cmd
}

func (r review) print(out io.Writer, game *play.Game) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "at\tplayer\tmove\tlost\tverdict")
	for n, m := range r.Moves {
		verdict := m.verdict + " Better was " + m.Best + "."
		switch {
		case n < game.First():
			verdict = "Dealt."
		case m.Move == m.Best:
			verdict = "Best."
		case m.Lost == 0:
			verdict = "No fault found."
		}
		fmt.Fprintf(table, "%d\t%d\t%s\t%d\t%s\n", n, m.Player, m.Move, m.Lost, verdict)
		if m.Reason != "" {
			fmt.Fprintf(table, "\t\t\t\t%s\n\t\t\t\tLine: %s\n", m.Reason, strings.Join(m.Refutation, " "))
		}
	}
	fmt.Fprintln(table, game.Progress())
	return table.Flush()
}
