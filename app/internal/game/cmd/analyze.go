package cmd

import (
	"github.com/spf13/cobra"

	"colony/ai/analysis"
	"colony/ai/eval"
	"colony/ai/player"
	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/game/study"
	"colony/app/internal/user/config"
	"colony/core/split"
)

type analyzeFlags struct {
	playerFlags
	limits   player.Limits
	lines    int
	at       int
	json     bool
	eachSize bool
}

// analysisOutput is the JSON of the command.
type analysisOutput struct {
	Player   int                `json:"player"`
	Phase    string             `json:"phase"`
	Moves    []analysedMove     `json:"moves"`
	Even     bool               `json:"even,omitempty"`
	Trap     *analysedTrap      `json:"trap,omitempty"`
	Features map[string]float64 `json:"features,omitempty"`
	BuiltIn  string             `json:"built_in,omitempty"`
}

type analysedTrap struct {
	Move   string `json:"move"`
	Reply  string `json:"reply"`
	Proven string `json:"proven,omitempty"`
}

type analysedMove struct {
	Move     string      `json:"move"`
	Sizes    []int       `json:"sizes,omitempty"`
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
	cmd.Flags().BoolVar(&f.eachSize, "each-size", false, "rank every size of a slide as a move of its own")
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object")
	return cmd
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
	query := analysis.Query{Limits: f.limits, Lines: f.lines, BySlide: !f.eachSize, Trap: true}
	found, err := analysis.Study(cmd.Context(), computer, p, query)
	if err != nil {
		return err
	}
	comparison, err := f.compare(cmd.Context(), cfg, settings, p, found.Best)
	if err != nil {
		return err
	}
	a := newAnalysis(settings.Networks, &p, comparison.Candidates)
	a.addTerms(comparison)
	a.Even = found.Even
	if trap := found.Trap; trap != nil {
		a.Trap = &analysedTrap{Move: trap.Move.String(), Reply: trap.Reply.String()}
		if trap.Proven {
			a.Trap.Proven = "win"
		}
	}
	if f.scripted() {
		a.BuiltIn = comparison.BuiltIn.Move.String()
	}
	if f.json {
		return printJSON(out, a)
	}
	a.print(out, &p, found.Best[len(found.Best)-1])
	if f.scripted() {
		printComparison(out, comparison)
	}
	return nil
}

func newAnalysis(networks *player.Networks, p *split.Position, reports []player.Report) analysisOutput {
	a := analysisOutput{Player: p.Turn() + 1, Phase: p.Phase().String()}
	for _, r := range reports {
		win, loss := rounded(r.WDL[0], 3), rounded(r.WDL[2], 3)
		m := analysedMove{
			Move: r.Move.String(), Sizes: r.Sizes, Score: rounded(r.Score, 3), Prospect: rounded(r.Prospect, 3),
			Proven: r.Proof(), Depth: r.Depth, Line: notation(r.Line),
			WDL: [3]float64{win, rounded(1-win-loss, 3), loss},
		}
		if p.Phase() != split.Splitting {
			m.Reason = study.Reason(p, r)
		}
		a.Moves = append(a.Moves, m)
	}
	if p.Phase() != split.Building {
		a.Features = map[string]float64{}
		for feature, amount := range networks.Features(p, p.Turn()) {
			a.Features[eval.Feature(feature).String()] = rounded(amount, 3)
		}
	}
	return a
}
