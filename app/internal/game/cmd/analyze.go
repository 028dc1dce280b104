package cmd

import (
	"encoding/json"
	"io"
	"math"

	"github.com/spf13/cobra"

	"colony/ai/analysis"
	"colony/ai/eval"
	"colony/ai/player"
	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/game/play"
	"colony/app/internal/user/config"
	"colony/core/split"
)

type analyzeFlags struct {
	playerFlags
	limits player.Limits
	lines  int
	at     int
	json   bool
}

// analysisOutput is the JSON of the command.
type analysisOutput struct {
	Player   int                `json:"player"`
	Phase    string             `json:"phase"`
	Moves    []analysedMove     `json:"moves"`
	Features map[string]float64 `json:"features,omitempty"`
	BuiltIn  string             `json:"built_in,omitempty"`
}

type analysedMove struct {
	Move     string      `json:"move"`
	Score    float64     `json:"score"`
	Prospect float64     `json:"prospect"`
	Proven   string      `json:"proven,omitempty"`
	Depth    int         `json:"depth"`
	Line     []string    `json:"line"`
	WDL      [3]float64  `json:"wdl"`
	Reason   string      `json:"reason,omitempty"`
	Hook     string      `json:"hook,omitempty"`
	Rating   *float64    `json:"rating,omitempty"`
	Terms    []scoreTerm `json:"terms,omitempty"`
}

func newAnalyzeCommand() *cobra.Command {
	var f analyzeFlags
	cmd := &cobra.Command{
		Use:     "analyze GAME|POSITION [moves MOVE...]",
		Aliases: []string{"analyse"},
		Short:   "Show the best moves in a position of the splitting game",
		Long: `Ranks the moves against an equal opponent, with the chances of a win, a draw and a loss. It says when
the result is proven, and which trap the computer would set. GAME is a saved game. POSITION is "startpos"
or a position's text. A move is written "1,0>1,3:7", which needs the quotes, or C4-C7 x5.`,
		Example: `  colony analyze sunday.colony --at 20
  colony analyze "players 2 turn 1 left 0 cells 0,0 1,0 2,0 0,1 1,1 stacks 0,0:1:3 2,0:2:3"
  colony analyze --rules tiles=1 startpos moves 0,0+1,0+0,1+1,1 2,0+3,0+2,1+3,1`,
		Args: cobra.MinimumNArgs(1),
		RunE: cmdutil.WithConfig(f.run),
	}
	f.add(cmd, 0, 0)
	addLimitFlags(cmd, &f.limits, "the level's time")
	cmd.Flags().IntVar(&f.lines, "lines", 5, "moves to show")
	cmd.Flags().IntVar(&f.at, "at", 0, "the position after `N` moves of the game (the last by default)")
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
		return cmdutil.UsageErrorf("a time, a depth or a number of nodes cannot be negative")
	}
	return nil
}

func (f *analyzeFlags) run(cmd *cobra.Command, cfg *config.Config, args []string) error {
	if f.lines < 1 {
		return cmdutil.UsageErrorf("--lines must be at least 1")
	}
	if err := checkLimits(f.limits); err != nil {
		return err
	}
	settings, rules, err := setupFrom(cfg)(f.Options)
	if err != nil {
		return err
	}
	computer, err := player.New(settings)
	if err != nil {
		return err
	}
	p, err := f.position(cmd, rules, args)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	if p.Over() && isGameFile(args[0]) {
		return printFinished(out, &p, f.json)
	}
	found, err := analysis.Study(cmd.Context(), computer, p, analysis.Query{Limits: f.limits, Lines: f.lines, BySlide: !f.json, Trap: !f.json})
	if err != nil {
		return err
	}
	comparison, err := f.compare(cmd.Context(), cfg, settings, p, found.Best)
	if err != nil {
		return err
	}
	a := newAnalysis(settings.Networks, &p, comparison.Candidates)
	if a.addTerms(comparison); f.scripted() {
		a.BuiltIn = comparison.BuiltIn.Move.String()
	}
	if f.json {
		return printJSON(out, a)
	}
	if a.print(out, &p, found); f.scripted() {
		printComparison(out, comparison)
	}
	return nil
}

func printJSON[T analysisOutput | review](out io.Writer, value T) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func newAnalysis(networks *player.Networks, p *split.Position, reports []player.Report) analysisOutput {
	round := func(x float64) float64 { return math.Round(1000*x)/1000 + 0 } // adding 0 turns -0 into 0
	a := analysisOutput{Player: p.Turn() + 1, Phase: p.Phase().String()}
	for _, r := range reports {
		m := analysedMove{Move: r.Move.String(), Score: round(r.Score), Prospect: round(r.Prospect), Proven: r.Proof(), Depth: r.Depth}
		win, loss := round(r.WDL[0]), round(r.WDL[2])
		if m.WDL = [3]float64{win, round(1 - win - loss), loss}; p.Phase() != split.Splitting {
			m.Reason = play.Reason(p, r)
		}
		for _, next := range r.Line {
			m.Line = append(m.Line, next.String())
		}
		a.Moves = append(a.Moves, m)
	}
	if p.Phase() != split.Building {
		a.Features = map[string]float64{}
		for feature, amount := range networks.Features(p, p.Turn()) {
			a.Features[eval.Feature(feature).String()] = round(amount)
		}
	}
	return a
}
