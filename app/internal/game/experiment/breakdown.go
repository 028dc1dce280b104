package experiment

import (
	"math"

	"colony/ai/eval"
	"colony/ai/player"
	"colony/core/split"
)

// The names of the terms that are not features.
const (
	// ScriptTerm is what a script's hooks add to the features.
	ScriptTerm = "script"
	// PlacementTerm is what that hook adds to a move.
	PlacementTerm = "placement_bonus"
	// SearchTerm is the rest of the score: a finished game, or a line that the search has not kept whole.
	SearchTerm = "search"
)

// Term is one part of a score: Weight times Amount.
type Term struct {
	Name           string
	Weight, Amount float64
}

// Hexes returns what the term adds to the score.
func (t Term) Hexes() float64 { return t.Weight * t.Amount }

// Rounded returns that in whole hundredths.
func (t Term) Rounded() float64 { return math.Round(100*t.Hexes())/100 + 0 } // the 0 turns -0 into 0

// Breakdown parts the score of each report into the terms of the position at the end of its line.
// Every report gets the same names in the same order, and its terms add up to its score.
// Tiles have no terms.
func Breakdown(settings player.Settings, p split.Position, reports []player.Report) ([][]Term, error) {
	all := make([][]Term, len(reports))
	hooks, err := hooksOf(settings)
	for i := 0; i < len(reports) && err == nil && p.Phase() != split.Building; i++ {
		all[i], err = termsOf(settings, hooks, p, reports[i])
	}
	return all, err
}

func termsOf(
	settings player.Settings, hooks player.Hooks, p split.Position, r player.Report,
) (terms []Term, err error) {
	end, seat := EndOf(p, r), p.Turn()
	features, weights := settings.Networks.Features(&end, seat), settings.Weights
	weights[eval.Intuition] *= settings.Level.Intuition
	for f := range eval.FeatureCount {
		terms = append(terms, Term{f.String(), weights[f], features[f]})
	}
	if hooks.Evaluate != nil {
		native := weights.Score(&features)
		scripted := native
		if !end.Over() { // the search does not ask either
			scripted, err = hooks.Evaluate(&end, seat, &features, native)
		}
		terms = append(terms, Term{ScriptTerm, 1, scripted - native})
	}
	if r.Hook == PlacementTerm {
		terms = append(terms, Term{r.Hook, 1, r.Rating})
	}
	rest := r.Score
	for _, term := range terms {
		rest -= term.Hexes()
	}
	return append(terms, Term{SearchTerm, 1, rest}), err
}

// EndOf returns the position after a report's line, where its terms are measured.
func EndOf(p split.Position, r player.Report) split.Position {
	for _, m := range r.Line {
		p.Advance(p.StepOf(m))
	}
	return p
}
