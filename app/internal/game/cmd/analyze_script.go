package cmd

import (
	"context"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"colony/ai/eval"
	"colony/ai/player"
	"colony/app/internal/game/experiment"
	"colony/app/internal/user/config"
	"colony/core/split"
)

// scoreTerm is one part of a move's score, in the JSON of analyze.
type scoreTerm struct {
	Name   string  `json:"name"`
	Weight float64 `json:"weight"`
	Amount float64 `json:"amount"`
	Hexes  float64 `json:"hexes"`
}

func (f *analyzeFlags) scripted() bool { return f.Script != "" || f.Personality != "" }

// compare breaks the scores down and, under a script or a personality, asks the built-in player too.
func (f *analyzeFlags) compare(
	ctx context.Context, cfg *config.Config, settings player.Settings, p split.Position, reports []player.Report,
) (experiment.Comparison, error) {
	if !f.scripted() {
		terms, err := experiment.Breakdown(settings, p, reports)
		return experiment.Comparison{Candidates: reports, Terms: terms}, err
	}
	builtIn, err := cfg.Player(config.Opponent{Level: f.Level})
	if err != nil {
		return experiment.Comparison{}, err
	}
	builtIn.Threads, builtIn.HashMB, builtIn.Seed = settings.Threads, settings.HashMB, settings.Seed
	return experiment.Compare(ctx, settings, builtIn, p, f.limits, reports)
}

func (a *analysisOutput) addTerms(c experiment.Comparison) {
	for i, r := range c.Candidates {
		m := &a.Moves[i]
		m.Hook = r.Hook
		if r.Hook != "" && r.Hook != "choose" {
			m.Rating = &r.Rating
		}
		for _, t := range c.Terms[i] {
			m.Terms = append(m.Terms,
				scoreTerm{t.Name, rounded(t.Weight, 4), rounded(t.Amount, 4), rounded(t.Hexes(), 4)})
		}
	}
}

func printComparison(out io.Writer, c experiment.Comparison) {
	fmt.Fprintln(out)
	for _, r := range c.Candidates {
		switch r.Hook {
		case "":
		case "choose":
			fmt.Fprintf(out, "choose returns %v.\n", r.Move)
		default:
			fmt.Fprintf(out, "%s gives %v %.4g.\n", r.Hook, r.Move, r.Rating+0)
		}
	}
	if c.Differs {
		fmt.Fprintf(out, "The built-in player would play %v instead.\n", c.BuiltIn.Move)
	} else {
		fmt.Fprintf(out, "The built-in player would play %v too.\n", c.Candidates[0].Move)
	}
	if len(c.Terms[0]) > 0 {
		printTerms(out, c)
	}
}

// printTerms prints a column for each move, and a row for each term that adds to a score.
func printTerms(out io.Writer, c experiment.Comparison) {
	table := tabwriter.NewWriter(out, 0, 0, 0, ' ', tabwriter.AlignRight)
	row := func(name, weight string, cell func(move int) string) {
		fmt.Fprintf(table, "%-15s\t%s\t", name, weight) // the padding keeps names to the left
		for move := range c.Candidates {
			fmt.Fprintf(table, "  %s\t", cell(move))
		}
		fmt.Fprintln(table)
	}
	fmt.Fprintln(out, "\nWeight x amount = hexes, at the end of each line:")
	row("", "weight", func(move int) string { return c.Candidates[move].Move.String() })
	for i, first := range c.Terms[0] {
		counts := func(terms []experiment.Term) bool { return terms[i].Rounded() != 0 }
		switch isFeature := i < int(eval.FeatureCount); {
		case !slices.ContainsFunc(c.Terms, counts) && first.Name != experiment.ScriptTerm:
		case isFeature:
			row(first.Name, fmt.Sprintf("%.3g", first.Weight), func(move int) string {
				return fmt.Sprintf("x %6.2f = %+.2f", rounded(c.Terms[move][i].Amount, 2), c.Terms[move][i].Rounded())
			})
		default:
			row(first.Name, "", func(move int) string { return fmt.Sprintf("%+.2f", c.Terms[move][i].Rounded()) })
		}
	}
	row("score", "", func(move int) string { return fmt.Sprintf("%+.2f", rounded(c.Candidates[move].Score, 2)) })
	_ = table.Flush() // the root command reports it
}
