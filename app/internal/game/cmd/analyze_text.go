package cmd

import (
	"fmt"
	"io"
	"strings"
	"time"

	"colony/ai/eval"
	"colony/ai/player"
	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/game/play"
	"colony/app/internal/game/study"
	"colony/app/internal/game/terminal"
	"colony/core/split"
)

// printFinished stands in for the analysis of a game's last position, where there is no move to rank.
func printFinished(out io.Writer, p *split.Position, asJSON bool) error {
	if asJSON {
		return printJSON(out, analysisOutput{Player: p.Turn() + 1, Phase: p.Phase().String(), Moves: []analysedMove{}})
	}
	fmt.Fprintf(out, "%s\nThe game is over, %s. --at N goes back to the position after N moves.\n",
		terminal.Picture(p, cmdutil.ShowsColour(out), false), play.Scores(p))
	return nil
}

func (a *analysisOutput) print(out io.Writer, p *split.Position, last player.Report) {
	fmt.Fprintln(out, terminal.Picture(p, cmdutil.ShowsColour(out), false))
	fmt.Fprintf(out, "Player %d (%c) is %s. Searched %d positions in %v.\n\n", a.Player, 'A'+p.Turn(), a.Phase,
		last.Nodes, last.Elapsed.Round(time.Millisecond))
	fmt.Fprintln(out, " hexes  win/draw/loss  line")
	for _, m := range a.Moves {
		win, draw, loss := study.Percentages(m.WDL)
		chances := fmt.Sprintf("%d/%d/%d%%", win, draw, loss)
		if m.Proven != "" {
			chances = "proven " + m.Proven
		}
		fmt.Fprintf(out, "%+6.2f  %-13s  %s\n", rounded(m.Score, 2), chances, strings.Join(m.Line, " "))
		if len(m.Sizes) > 1 {
			fmt.Fprintf(out, "%23sThe sizes %s keep the result.\n", "", study.Sizes(m.Sizes, "-"))
		} else if m.Reason != "" {
			fmt.Fprintf(out, "%23s%s\n", "", m.Reason)
		}
	}
	if a.Even {
		fmt.Fprintln(out, "\nThese moves are about equally good.")
	}
	if trap := a.Trap; trap != nil {
		loses := "probably loses"
		if trap.Proven != "" {
			loses = "is proven to lose"
		}
		fmt.Fprintf(out, "\nTrap: after %v the natural reply %v %s.\n", trap.Move, trap.Reply, loses)
	}
	if a.Features != nil {
		fmt.Fprintf(out, "\nFeatures of player %d, less those of the leading rival:\n", a.Player)
		for feature := range eval.FeatureCount {
			fmt.Fprintf(out, "%+8.2f  %-10v  %s\n", rounded(a.Features[feature.String()], 2), feature, feature.About())
		}
	}
}
