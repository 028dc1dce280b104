package experiment

import (
	"cmp"
	"context"
	"slices"

	"colony/ai/analysis"
	"colony/ai/player"
	"colony/core/split"
)

// Comparison is what a scripted player and the built-in one make of a position.
type Comparison struct {
	// Candidates are the script's best moves, and Terms their breakdown.
	Candidates []player.Report
	Terms      [][]Term
	// BuiltIn is the built-in player's best move.
	BuiltIn player.Report
	// Differs is false if the built-in player rates the script's move as highly as its own.
	Differs bool
}

// Compare asks the built-in player about a position that a scripted one has analysed.
func Compare(
	ctx context.Context, scripted, builtIn player.Settings, p split.Position, limits player.Limits,
	reports []player.Report,
) (Comparison, error) {
	if p.Phase() == split.Building {
		return compareTiles(ctx, builtIn, p, limits, reports)
	}
	theirs, err := analyse(ctx, builtIn, p, limits, len(reports))
	if err != nil {
		return Comparison{}, err
	}
	c := Comparison{Candidates: slices.Clone(reports)}
	equal := slices.IndexFunc(theirs, func(r player.Report) bool {
		return r.Move == reports[0].Move && r.Score == theirs[0].Score
	})
	c.BuiltIn, c.Differs = theirs[max(0, equal)], equal < 0
	if c.Terms, err = Breakdown(scripted, p, reports); err != nil {
		return c, err
	}
	// The built-in player's own search knows the chances better than the end of the script's line.
	for i, r := range reports {
		same := slices.IndexFunc(theirs, func(their player.Report) bool { return their.Move == r.Move })
		if same >= 0 && !r.Proven && !theirs[same].Proven {
			c.Candidates[i].Prospect, c.Candidates[i].WDL = theirs[same].Prospect, theirs[same].WDL
		}
	}
	return c, nil
}

// compareTiles asks which tile the built-in player would lay in a game. Many are about as good, so
// only a hook makes a difference.
func compareTiles(
	ctx context.Context, builtIn player.Settings, p split.Position, limits player.Limits, reports []player.Report,
) (Comparison, error) {
	c := Comparison{Candidates: reports, Terms: make([][]Term, len(reports)), BuiltIn: reports[0]}
	if reports[0].Hook == "" {
		return c, nil
	}
	pl, err := seeded(builtIn)
	if err == nil {
		c.BuiltIn, err = pl.Choose(ctx, p, limits, nil)
	}
	c.Differs = c.BuiltIn.Move != reports[0].Move
	return c, err
}

// Explain analyses a position with the script and without.
func (s *Subject) Explain(ctx context.Context, p split.Position, limits player.Limits, lines int) (Comparison, error) {
	reports, err := analyse(ctx, s.Scripted, p, limits, lines)
	if err != nil {
		return Comparison{}, err
	}
	return Compare(ctx, s.Scripted, s.BuiltIn, p, limits, reports)
}

// seeded returns a player that differs from another by its script, and not by chance.
func seeded(settings player.Settings) (*player.Player, error) {
	settings.Seed = cmp.Or(settings.Seed, 1)
	return player.New(settings)
}

func analyse(
	ctx context.Context, settings player.Settings, p split.Position, limits player.Limits, lines int,
) ([]player.Report, error) {
	pl, err := seeded(settings)
	if err != nil {
		return nil, err
	}
	reports, err := analysis.Best(ctx, pl, p, limits, lines)
	return reports, cmp.Or(err, ctx.Err())
}

// FindDifference returns the index of the first of the positions in which the script plays otherwise
// than the built-in player, or -1.
func (s *Subject) FindDifference(
	ctx context.Context, positions []split.Position, limits player.Limits, lines int,
) (int, error) {
	for i, p := range positions {
		if p.Over() || p.Phase() == split.Building && !s.laysTiles {
			continue
		}
		if c, err := s.Explain(ctx, p, limits, lines); err != nil || c.Differs {
			return i, err
		}
	}
	return -1, nil
}
