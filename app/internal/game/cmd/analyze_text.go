package cmd

import (
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"colony/ai/analysis"
	"colony/ai/eval"
	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/game/play"
	"colony/app/internal/game/terminal"
	"colony/core/split"
)

// printFinished stands in for the analysis of a game's last position, where there is no move to rank.
func printFinished(out io.Writer, p *split.Position, asJSON bool) error {
	if asJSON {
		return printJSON(out, analysisOutput{Player: p.Turn() + 1, Phase: p.Phase().String(), Moves: []analysedMove{}})
	}
	scores := make([]string, p.Players())
	for seat := range scores {
		scores[seat] = fmt.Sprint(p.Score(seat))
	}
	fmt.Fprintf(out, "%s\nThe game is over, %s. --at N goes back to the position after N moves.\n",
		terminal.Picture(p, cmdutil.ShowsColour(out), false), strings.Join(scores, " : "))
	return nil
}

func (a *analysisOutput) print(out io.Writer, p *split.Position, found analysis.Analysis) {
	last := found.Best[len(found.Best)-1]
	fmt.Fprintln(out, terminal.Picture(p, cmdutil.ShowsColour(out), false))
	fmt.Fprintf(out, "Player %d (%c) is %s. Searched %d positions in %v.\n\n", a.Player, 'A'+p.Turn(), a.Phase, last.Nodes, last.Elapsed.Round(time.Millisecond))
	fmt.Fprintln(out, " hexes  win/draw/loss  line")
	for i, m := range a.Moves {
		r := &found.Best[i]
		win, draw, loss := play.Percentages(m.WDL)
		outlook := fmt.Sprintf("%d/%d/%d%%", win, draw, loss)
		if m.Proven != "" {
			outlook = "proven " + m.Proven
		}
		fmt.Fprintf(out, "%+6.2f  %-13s  %s\n", roundedToCents(m.Score), outlook, strings.Join(m.Line, " "))
		if len(r.Sizes) > 1 {
			fmt.Fprintf(out, "%23sThe sizes %s keep the result.\n", "", play.Sizes(r.Sizes, "-"))
		} else if m.Reason != "" {
			fmt.Fprintf(out, "%23s%s\n", "", m.Reason)
		}
	}
	if found.Even {
		fmt.Fprintln(out, "\nThese moves are about equally good.")
	}
	if trap := found.Trap; trap != nil {
		loses := map[bool]string{true: "is proven to lose", false: "probably loses"}[trap.Proven]
		fmt.Fprintf(out, "\nTrap: after %v the natural reply %v %s.\n", trap.Move, trap.Reply, loses)
	}
	if a.Features != nil {
		fmt.Fprintf(out, "\nFeatures of player %d, less those of the leading rival:\n", a.Player)
		for feature := range eval.FeatureCount {
			fmt.Fprintf(out, "%+8.2f  %-10v  %s\n", roundedToCents(a.Features[feature.String()]), feature, feature.About())
		}
	}
}

// roundedToCents keeps a tiny loss from being printed as -0.00.
func roundedToCents(x float64) float64 { return math.Round(100*x)/100 + 0 }
