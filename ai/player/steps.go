package player

import (
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/search"
	"colony/ai/internal/solve"
	"colony/core/split"
)

// chooseStep chooses a placement or a split.
func (t *Search) chooseStep() (r Report) {
	level := t.settings.Level
	verdict, solved := t.solve(t.Budget.Part(solveShare))
	steps := verdict.Steps
	if solved {
		steps = t.thrifty(steps)
	} else {
		steps = t.Sensible(t.Steps())
	}

	switch {
	case len(steps) == 1:
		r = t.ReportOf(t.Rank(steps, search.Request{Depth: min(t.Depth, 2), Lines: 1}, t.Budget), 0)
	case level.Noise > 0:
		r = t.pickWithNoise(steps)
	// With little room, depth wins more than traps do.
	case level.SetsTraps && (solved || !evaluation.Cramped(t.Position)):
		r = t.SetTrap(steps, solved)
	default:
		r = t.ReportOf(t.Rank(steps, search.Request{Depth: t.Depth, Lines: 1}, t.Budget), 0)
	}
	if solved {
		t.Prove(&r, verdict)
	}
	return r
}

// Steps returns the legal placements or splits.
func (t *Search) Steps() []split.Step {
	steps := make([]split.Step, len(t.Moves))
	for i, m := range t.Moves {
		steps[i] = t.Position.StepOf(m)
	}
	return steps
}

// thrifty leaves out the steps that throw pieces away, unless all do.
func (t *Search) thrifty(steps []split.Step) []split.Step {
	kept := slices.DeleteFunc(slices.Clone(steps), func(s split.Step) bool { return search.Wasteful(t.Position, s) })
	if len(kept) == 0 || t.hooks.Evaluate != nil { // a script may have its own idea of waste
		return steps
	}
	return kept
}

// Sensible leaves out the steps that throw pieces away, and those that the level overlooks.
func (t *Search) Sensible(steps []split.Step) []split.Step {
	t.sound.Begin(t.Position, t.Position.Turn(), t.salt, t.Budget)
	return t.sound[0].Notice(t.Position, t.thrifty(steps))
}

// solve reports true if the endgame is solved and the verdict is worth following.
func (t *Search) solve(b budget.Budget) (solve.Verdict, bool) {
	if !t.settings.Level.Solves || search.MovesLeft(t.Position) > solve.Reach {
		return solve.Verdict{}, false
	}
	return t.Solver().Solve(t.Position, b.Bounded())
}

// Solver returns the player's endgame solver.
func (pl *Player) Solver() *solve.Solver {
	if pl.solver == nil {
		pl.solver = solve.New(pl.settings.bytes(solverShare))
	}
	return pl.solver
}

// Prove puts a verdict in place of a report's estimate.
func (t *Search) Prove(r *Report, v solve.Verdict) {
	if v.Result < 1 && t.Position.Players() > 2 {
		return // the rivals need not join forces
	}
	r.Proven, r.Prospect = true, float64(v.Result)
	if v.Exact || float64(v.Result)*r.Score < float64(v.Result*v.Lead) {
		r.Score = float64(v.Lead)
	}
}

// Rank runs the sound search on all threads.
func (t *Search) Rank(steps []split.Step, request search.Request, b budget.Budget) search.Ranking {
	if t.progress != nil {
		request.Progress = func(r search.Ranking) { t.progress(t.Stamp(t.ReportOf(r, 0))) }
	}
	t.sound.Begin(t.Position, t.Position.Turn(), t.salt, b)
	return t.sound.Rank(t.Position, steps, request)
}

// pickWithNoise picks by scores with noise added, but never a step that is far worse than the best.
func (t *Search) pickWithNoise(steps []split.Step) Report {
	const mostDeviations = 2.5
	noise := t.settings.Level.Noise
	request := search.Request{Depth: t.Depth, Lines: len(steps), Window: search.Estimate(mostDeviations * noise)}
	ranking := t.Rank(steps, request, t.Budget)
	return t.ReportOf(ranking, ranking.PickWithNoise(noise, t.rng))
}

// ReportOf describes one step of a ranking.
func (t *Search) ReportOf(ranking search.Ranking, index int) Report {
	choice := ranking.Best[index]
	r := Report{
		Move: t.Position.MoveOf(choice.Step), Depth: ranking.Depth,
		Score: choice.Score.Hexes(), Prospect: choice.Score.Prospect(),
	}
	for _, step := range t.sound[0].Line(*t.Position, choice.Step, ranking.Depth) {
		r.Line = append(r.Line, t.Position.MoveOf(step))
	}
	if (t.hooks.Evaluate != nil || t.settings.BuiltInChances) && !choice.Score.Decided() {
		r.Prospect = t.builtInProspect(r.Line)
	}
	return r
}
