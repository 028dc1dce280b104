package player

import (
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/expectimax"
	"colony/ai/internal/opponent"
	"colony/ai/internal/search"
	"colony/ai/internal/solve"
	"colony/core/split"
)

// Each stage gets a share of what the stages before it have left.
const (
	solveShare  = 0.4
	threatShare = 0.1
	soundShare  = 0.2 // where expectimax follows

	// stageNodes bounds a stage that has no depth, when depth is the only limit.
	stageNodes = 200_000
	// solverReach is the most moves left with which the solver is tried in play.
	solverReach = 20
)

var expectimaxShape = expectimax.Shape{Shortlisted: 24, Branches: 9, Narrowing: 10, Exploration: 0.2}

// choice is a placement or a split, and what the opponent model can learn from choosing it.
type choice struct {
	Report
	valued, solved bool
	value          float64 // the expected result against the rivals at hand
	result         int     // under best play
}

// chooseStep chooses a placement or a split.
func (t *moveSearch) chooseStep() (c choice) {
	level := t.settings.Level
	steps := t.steps()
	verdict, solved := t.solve(t.budget.Part(solveShare))
	if solved {
		steps = verdict.Steps
	} else {
		steps = t.sensible(steps)
		if step, ok := t.threatSequence(); ok {
			steps = t.confirm(step, steps)
		}
	}

	switch {
	case len(steps) == 1:
		c.Report = t.reportOf(t.rank(steps, search.Request{Depth: min(t.depth, 2), Lines: 1}, t.budget), 0)
	case level.Noise > 0:
		c.Report = t.pickWithNoise(steps)
	case level.SetsTraps && (solved || !evaluation.Cramped(t.p)): // with little room, depth wins more than traps do
		c = t.setTrap(steps, solved)
	default:
		c.Report = t.reportOf(t.rank(steps, search.Request{Depth: t.depth, Lines: 1}, t.budget), 0)
	}
	if solved {
		t.prove(&c.Report, verdict)
		if c.solved, c.result = true, verdict.Result; !c.valued {
			c.value, c.valued = float64(verdict.Result), true
		}
	}
	return c
}

func (t *moveSearch) steps() []split.Step {
	steps := make([]split.Step, len(t.moves))
	for i, m := range t.moves {
		steps[i] = t.p.StepOf(m)
	}
	return steps
}

// sensible leaves out the steps that the level overlooks or that throw pieces away.
func (t *moveSearch) sensible(steps []split.Step) []split.Step {
	if t.hooks.Evaluate == nil { // a script may have its own idea of waste
		steps = slices.DeleteFunc(steps, func(s split.Step) bool { return search.Wasteful(t.p, s) })
	}
	t.sound.Begin(t.p, t.p.Turn(), t.salt, t.budget)
	return t.sound[0].Notice(t.p, steps)
}

// solve reports true if the endgame is solved and the verdict is worth following.
func (t *moveSearch) solve(b budget.Budget) (solve.Verdict, bool) {
	if !t.settings.Level.Solves || search.MovesLeft(t.p) > solverReach {
		return solve.Verdict{}, false
	}
	return t.endgameSolver().Solve(t.p, b.OrNodes(stageNodes))
}

func (pl *Player) endgameSolver() *solve.Solver {
	if pl.solver == nil {
		pl.solver = solve.New(min(pl.settings.HashMB<<20/2, 4<<20))
	}
	return pl.solver
}

// threatSequence looks for a forced shut-in, long before the solver can.
func (t *moveSearch) threatSequence() (split.Step, bool) {
	if !t.settings.Level.Solves || t.hooks.Evaluate != nil { // a script may have its own idea of success
		return split.Step{}, false
	}
	t.sound[0].Begin(t.p, t.p.Turn(), t.salt, t.budget.Part(threatShare).OrNodes(stageNodes))
	return t.sound[0].ThreatSequence(t.p, t.depth/2)
}

// confirm returns the first step of a threat sequence alone, unless the main search sees a win anyway,
// or a counter-attack that the narrow search has missed.
func (t *moveSearch) confirm(first split.Step, steps []split.Step) []split.Step {
	request := search.Request{Depth: t.depth, Lines: 1}
	t.sound.Begin(t.p, t.p.Turn(), t.salt, t.budget.Part(soundShare))
	ranking := t.sound.Rank(t.p, steps, request)
	if ranking.Best[0].Score >= search.Winning {
		return steps
	}
	t.sound[0].Begin(t.p, t.p.Turn(), t.salt, t.budget.Part(soundShare))
	if score, ok := t.sound[0].After(t.p, first, ranking.Depth, -1, 0); !ok || score < 0 {
		return steps
	}
	return []split.Step{first}
}

func (t *moveSearch) prove(r *Report, v solve.Verdict) {
	if v.Result < 1 && t.p.Players() > 2 {
		return // the rivals need not join forces
	}
	r.Proven, r.Prospect = true, float64(v.Result)
	if v.Exact || float64(v.Result)*r.Score < float64(v.Result*v.Lead) {
		r.Score = float64(v.Lead)
	}
}

func (t *moveSearch) rank(steps []split.Step, request search.Request, b budget.Budget) search.Ranking {
	if t.progress != nil {
		request.Progress = func(r search.Ranking) { t.progress(t.stamp(t.reportOf(r, 0))) }
	}
	t.sound.Begin(t.p, t.p.Turn(), t.salt, b)
	return t.sound.Rank(t.p, steps, request)
}

// pickWithNoise picks by scores with noise added, but never a step that is far worse than the best.
func (t *moveSearch) pickWithNoise(steps []split.Step) Report {
	const mostDeviations = 2.5
	noise := t.settings.Level.Noise
	request := search.Request{Depth: t.depth, Lines: len(steps), Window: search.Estimate(mostDeviations * noise)}
	ranking := t.rank(steps, request, t.budget)
	return t.reportOf(ranking, ranking.PickWithNoise(noise, t.rng))
}

func (t *moveSearch) setTrap(steps []split.Step, solved bool) choice {
	ranking := t.rank(steps, search.Request{Depth: t.depth, Lines: 1}, t.budget.Part(soundShare))
	task := expectimax.Task{
		Position: t.p, Steps: steps, Sound: ranking, Salt: t.salt, Beliefs: t.observer.Beliefs, Imitation: t.observer.Imitation(t.p),
		Penalty: func(s split.Step) float64 { return t.observer.Memory.TrapPenalty(opponent.TrapOf(t.p, s)) },
		Risk:    t.settings.Level.Risk, Depth: t.depth - 2, Shape: expectimaxShape,
	}
	if solved {
		task.Risk = 2 // every one of these steps is known to keep the result
	}
	best, _ := t.threads.Choose(task, t.budget)
	ranking.Best[0].Step = best.Step
	return choice{Report: t.reportOf(ranking, 0), value: float64(best.Value), valued: true}
}

func (t *moveSearch) reportOf(ranking search.Ranking, index int) Report {
	choice := ranking.Best[index]
	r := Report{
		Move: t.p.MoveOf(choice.Step), Depth: ranking.Depth,
		Score: choice.Score.Hexes(), Prospect: choice.Score.Prospect(),
	}
	for _, step := range t.sound[0].Line(*t.p, choice.Step, ranking.Depth) {
		r.Line = append(r.Line, t.p.MoveOf(step))
	}
	if (t.hooks.Evaluate != nil || t.settings.BuiltInChances) && !choice.Score.Decided() {
		r.Prospect = t.builtInProspect(r.Line)
	}
	return r
}
