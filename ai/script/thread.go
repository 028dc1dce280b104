package script

import (
	"cmp"
	"hash/fnv"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/core/lua"
	"colony/core/split"
)

// What the engine's work counts for against a script's limits, in steps.
const (
	featureSteps = 200
	moveSteps    = 20
	tileSteps    = 500 // a new field is built
)

// thread is one goroutine's state of a script.
type thread struct {
	*script
	state       *lua.State
	game        *lua.Game
	hooks       map[string]*lua.Hook
	weights     eval.Weights
	evaluator   evaluation.Evaluator
	newFeatures func([]float64) glua.LValue
	params      []Param
	loaded      bool
}

// muteLoading makes print do nothing until the script has loaded.
func (t *thread) muteLoading() {
	if show, ok := t.state.Global("print").(*glua.LFunction); ok {
		t.state.VM().SetGlobal("print", t.state.VM().NewFunction(func(vm *glua.LState) int {
			if !t.loaded {
				return 0
			}
			return show.GFunction(vm)
		}))
	}
}

// forLevel dims intuition as the level does, so that a script's weighted sum is the native one.
func (t *thread) forLevel(features eval.Features) eval.Features {
	features[eval.Intuition] *= t.level.Intuition
	return features
}

// rating returns nil if the script lacks the hook.
func (t *thread) rating(name string) func(*split.Position, split.Move) (float64, error) {
	hook := t.hooks[name]
	if hook == nil {
		return nil
	}
	call := hook.Number
	if name == scoreTileName || name == scorePlacementName {
		call = hook.Finite // these are only compared, and bounding them would tie the largest
	}
	return func(p *split.Position, m split.Move) (float64, error) {
		return call(t.game.Position(p), t.game.Move(m))
	}
}

func (t *thread) choose(p *split.Position, moves []split.Move) (split.Move, bool, error) {
	// The player has shuffled the moves, so their order brings its seed to math.random.
	seed, list := fnv.New64(), t.state.VM().CreateTable(len(moves), 0)
	for _, m := range moves {
		seed.Write([]byte(m.String()))
		list.Append(t.game.Move(m))
	}
	t.state.Seed(seed.Sum64())

	hook := t.hooks[chooseName]
	result, err := hook.Call(t.game.Position(p), list)
	if err != nil || result == glua.LNil {
		return split.Move{}, false, err
	}
	move, ok := t.game.MoveOf(result)
	if !ok {
		return split.Move{}, false, hook.Refuse(result, "a move or nil")
	}
	if slices.Contains(moves, move) {
		return move, true, nil
	}
	if err := p.Check(move); err != nil {
		return split.Move{}, false, cmp.Or(p.Err(), t.program.Errorf(chooseName, "choose returned an %v", err))
	}
	return move, true, nil // a first tile may go anywhere
}

// addMethods gives positions what only a player's script may ask: whatever consults the rules.
func (t *thread) addMethods() {
	vm := t.state.VM()
	t.game.AddField("last_move", func(p *split.Position) glua.LValue {
		if move, ok := p.LastMove(); ok {
			return t.game.Move(move)
		}
		return glua.LNil
	})
	t.game.AddMethod("moves", func(p *split.Position) glua.LValue {
		moves := p.Moves()
		t.state.Spend(moveSteps * len(moves))
		return lua.List(t.state, moves, t.game.Move)
	})
	t.game.AddMethod("after", func(p *split.Position) glua.LValue {
		move, ok := t.game.MoveOf(vm.Get(2))
		if !ok {
			t.state.Raise("after needs a move")
		}
		t.state.Spend(moveSteps)
		if move.Phase == split.Building {
			t.state.Spend(tileSteps)
		}
		next, err := p.Play(move)
		if err != nil {
			t.state.Raise("%v", err)
		}
		return t.game.Position(&next)
	})
	t.game.AddMethod("score", func(p *split.Position) glua.LValue {
		t.state.Spend(moveSteps)
		return glua.LNumber(p.Score(t.game.Seat(p, 2)))
	})
	t.game.AddMethod("features", func(p *split.Position) glua.LValue {
		features := t.measure(p)
		return t.newFeatures(features[:])
	})
	t.game.AddMethod("estimate", func(p *split.Position) glua.LValue {
		features := t.measure(p)
		return glua.LNumber(t.weights.Score(&features))
	})
}

func (t *thread) measure(p *split.Position) eval.Features {
	seat := t.game.Seat(p, 2)
	if p.TilesLeft() > 0 {
		t.state.Raise("there are no features until every tile is laid")
	}
	t.state.Spend(featureSteps)
	return t.forLevel(t.evaluator.Features(p, seat))
}
