// Package script lets a Lua script change how the computer plays. docs/scripting.md is its manual.
package script

import (
	"maps"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"colony/ai/eval"
	"colony/ai/player"
	"colony/core/lua"
	"colony/core/message"
	"colony/core/spell"
)

// The globals that a script may set.
const (
	weightsName        = "weights"
	seatBonusName      = "seat_bonus"
	tileBonusName      = "tile_bonus"
	placementBonusName = "placement_bonus"
	bonusName          = "bonus"
	evaluateName       = "evaluate"
	scoreTileName      = "score_tile"
	scorePlacementName = "score_placement"
	chooseName         = "choose"
)

var hookNames = []string{
	seatBonusName, tileBonusName, placementBonusName, bonusName, evaluateName, scoreTileName, scorePlacementName,
	chooseName,
}

var globalNames = append([]string{weightsName}, hookNames...)

// searchHookNames are called for every position of a search.
var searchHookNames = []string{seatBonusName, bonusName, evaluateName}

// script makes the hooks of each thread.
type script struct {
	program *lua.Program
	weights eval.Weights // before the script changes them
	level   player.Level
	values  map[string]float64 // of the parameters that do not have their defaults
}

// Apply returns the settings as a script changes them, and its parameters in the order of their declaration.
// The values replace their defaults. If the script only sets weights, the result has no Script, and so no Lua runs
// during the search. Errors of the script, now or in play, are [*lua.Error].
func Apply(
	program *lua.Program, settings player.Settings, values map[string]float64,
) (player.Settings, []Param, error) {
	s := &script{program, settings.Weights, settings.Level, maps.Clone(values)}
	t, err := s.newThread(true)
	if err == nil {
		err = t.checkValues()
	}
	if err != nil {
		return player.Settings{}, nil, err
	}
	settings.BuiltInChances = settings.BuiltInChances || t.weights != settings.Weights
	settings.Weights, settings.Script = t.weights, nil
	if len(t.hooks) > 0 {
		settings.Script = s
	}
	return settings, t.params, nil
}

func (s *script) NewHooks() (player.Hooks, error) {
	t, err := s.newThread(false)
	if err != nil {
		return player.Hooks{}, err
	}
	var hooks player.Hooks
	if slices.ContainsFunc(searchHookNames, func(name string) bool { return t.hooks[name] != nil }) {
		hooks.Evaluate = t.evaluation()
	}
	if t.hooks[chooseName] != nil {
		hooks.Choose = t.choose
	}
	hooks.ScoreTile, hooks.ScorePlacement = t.rating(scoreTileName), t.rating(scorePlacementName)
	hooks.TileBonus, hooks.PlacementBonus = t.rating(tileBonusName), t.rating(placementBonusName)
	return hooks, nil
}

// newThread loads the script. Only the first thread prints meanwhile, since the others would repeat it.
func (s *script) newThread(first bool) (*thread, error) {
	state := s.program.NewState()
	state.Seed(0)
	t := &thread{script: s, state: state, game: state.OpenGame(), weights: s.weights, hooks: map[string]*lua.Hook{}}
	t.newFeatures = state.Records("set of features", featureNames())
	t.addMethods()
	table := state.VM().NewTable()
	for f, name := range featureNames() {
		table.RawSetString(name, glua.LNumber(s.weights[f]))
	}
	state.VM().SetGlobal(weightsName, table)
	state.VM().SetGlobal("param", state.VM().NewFunction(t.param))
	if !first {
		t.muteLoading()
	}
	if err := state.Load(globalNames...); err != nil {
		return nil, err
	}
	t.loaded = true

	for _, name := range hookNames {
		budget := lua.Long
		if slices.Contains(searchHookNames, name) {
			budget = lua.Brief
		}
		hook, err := state.Hook(name, budget)
		if err != nil {
			return nil, err
		}
		if hook != nil {
			t.hooks[name] = hook
		}
	}
	return t, t.readWeights(table)
}

func featureNames() (names []string) {
	for f := range eval.FeatureCount {
		names = append(names, f.String())
	}
	return names
}

// readWeights takes the changes to the table that the script was given, and then those in the one
// that it may have put in its place.
func (t *thread) readWeights(given *glua.LTable) error {
	final, ok := t.state.Global(weightsName).(*glua.LTable)
	if !ok {
		return t.program.Errorf(weightsName, "weights must be a table, such as %s", "{ mobility = 0.1 }")
	}
	for _, table := range []*glua.LTable{given, final} {
		for key, value := table.Next(glua.LNil); key != glua.LNil; key, value = table.Next(key) {
			if err := t.setWeight(key.String(), value); err != nil {
				return err
			}
		}
	}
	for f, name := range featureNames() {
		final.RawSetString(name, glua.LNumber(t.weights[f])) // hooks see every weight in force
	}
	return nil
}

func (t *thread) setWeight(name string, value glua.LValue) error {
	place := weightsName + "." + name
	if !slices.Contains(featureNames(), name) {
		return t.program.Errorf(place, "no feature %.40q: %v", name, spell.Hint(name, featureNames()))
	}
	number, ok := value.(glua.LNumber)
	if !ok {
		kind := &message.Text{Key: "a " + value.Type().String()}
		return t.program.Errorf(place, "the weight of %s must be a number, not %v", name, kind)
	}
	changed, err := t.weights.With(map[string]float64{name: float64(number)})
	if err != nil {
		return t.program.Errorf(place, "%v", err)
	}
	t.weights = changed
	return nil
}
