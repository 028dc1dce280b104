package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"colony/ai/eval"
	"colony/ai/explain"
	"colony/ai/player"
	"colony/ai/ugi"
	"colony/app/internal/config"
	"colony/core/split"
)

type analyzeFlags struct {
	playerFlags
	limits player.Limits
	lines  int
	json   bool
}

// analysis is the JSON of the command.
type analysis struct {
	Player   int                `json:"player"`
	Phase    string             `json:"phase"`
	Moves    []analysedMove     `json:"moves"`
	Features map[string]float64 `json:"features,omitempty"`
}

type analysedMove struct {
	Move     string   `json:"move"`
	Score    float64  `json:"score"`
	Prospect float64  `json:"prospect"`
	Proven   string   `json:"proven,omitempty"`
	Depth    int      `json:"depth"`
	Line     []string `json:"line"`
}

func newAnalyzeCommand() *cobra.Command {
	var f analyzeFlags
	cmd := &cobra.Command{
		Use:     "analyze POSITION [moves MOVE...]",
		Aliases: []string{"analyse"},
		Short:   "Show the best moves in a position of the splitting game",
		Long: `Ranks the moves against an equal opponent, says when the result is proven, and lists the
features of the position. POSITION is "startpos" or a position's text; quote moves, since they contain ">".`,
		Example: `  colony analyze "players 2 turn 1 left 0 cells 0,0 1,0 2,0 0,1 1,1 stacks 0,0:1:3 2,0:2:3"
  colony analyze --rules tiles=1 startpos moves 0,0+1,0+0,1+1,1 2,0+3,0+2,1+3,1`,
		Args: cobra.MinimumNArgs(1),
		RunE: withConfig(f.run),
	}
	f.add(cmd, 0, 0)
	addLimitFlags(cmd, &f.limits, "the level's time")
	cmd.Flags().IntVar(&f.lines, "lines", 5, "moves to show")
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object")
	return cmd
}

func addLimitFlags(cmd *cobra.Command, limits *player.Limits, otherwise string) {
	cmd.Flags().DurationVar(&limits.Time, "time", 0, "time for a move (with no limit given, "+otherwise+")")
	cmd.Flags().IntVar(&limits.Depth, "depth", 0, "most moves to look ahead")
	cmd.Flags().Int64Var(&limits.Nodes, "nodes", 0, "most positions to search for a move")
}

func checkLimits(limits player.Limits) error {
	if limits.Time < 0 || limits.Depth < 0 || limits.Nodes < 0 {
		return usageErrorf("a time, a depth or a number of nodes cannot be negative")
	}
	return nil
}

func (f *analyzeFlags) run(cmd *cobra.Command, cfg *config.Config, args []string) error {
	if f.lines < 1 {
		return usageErrorf("--lines must be at least 1")
	}
	if err := checkLimits(f.limits); err != nil {
		return err
	}
	computer, rules, err := f.load(cfg)
	if err != nil {
		return err
	}
	words := strings.Fields(strings.Join(args, " "))
	if len(words) > 0 && words[0] != "startpos" && words[0] != "fen" {
		words = append([]string{"fen"}, words...)
	}
	p, err := ugi.ParsePosition(rules, words)
	if err != nil {
		return err
	}
	reports, err := computer.Analyse(cmd.Context(), p, f.limits, f.lines)
	if err != nil {
		return err
	}

	a := newAnalysis(&p, reports)
	if f.json {
		encoder := json.NewEncoder(cmd.OutOrStdout())
		encoder.SetEscapeHTML(false)
		return encoder.Encode(a)
	}
	a.print(cmd.OutOrStdout(), reports[len(reports)-1])
	return nil
}

func newAnalysis(p *split.Position, reports []player.Report) analysis {
	round := func(x float64) float64 { return math.Round(1000*x)/1000 + 0 } // adding 0 turns -0 into 0
	a := analysis{Player: p.Turn() + 1, Phase: p.Phase().String()}
	for _, r := range reports {
		m := analysedMove{Move: r.Move.String(), Score: round(r.Score), Prospect: round(r.Prospect), Proven: r.Proof(), Depth: r.Depth}
		for _, next := range r.Line {
			m.Line = append(m.Line, next.String())
		}
		a.Moves = append(a.Moves, m)
	}
	if p.Phase() != split.Building {
		a.Features = map[string]float64{}
		for feature, amount := range explain.Features(p, p.Turn()) {
			a.Features[eval.Feature(feature).String()] = round(amount)
		}
	}
	return a
}

func (a *analysis) print(out io.Writer, last player.Report) {
	fmt.Fprintf(out, "Player %d is %s. Searched %d positions in %v.\n\n", a.Player, a.Phase, last.Nodes, last.Elapsed.Round(time.Millisecond))
	if a.Features == nil {
		fmt.Fprintln(out, "Best tile:", a.Moves[0].Move)
		return
	}
	fmt.Fprintln(out, " hexes  outlook      line")
	for _, m := range a.Moves {
		outlook := fmt.Sprintf("%.0f%%", 50+50*m.Prospect)
		if m.Proven != "" {
			outlook = "proven " + m.Proven
		}
		fmt.Fprintf(out, "%+6.2f  %-11s  %s\n", m.Score, outlook, strings.Join(m.Line, " "))
	}
	fmt.Fprintf(out, "\nFeatures of player %d, less those of the leading rival:\n", a.Player)
	for feature := range eval.FeatureCount {
		fmt.Fprintf(out, "%+8.2f  %-10v  %s\n", a.Features[feature.String()], feature, feature.About())
	}
}
