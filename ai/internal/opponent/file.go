package opponent

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"colony/ai/internal/layout"
)

const fileVersion = 2

type file struct {
	Version int `json:"version"`
	Model
}

// Encode returns the model as JSON.
func (m *Model) Encode() ([]byte, error) { return json.Marshal(file{fileVersion, *m}) }

// Decode reads what [Model.Encode] has written in any release.
func Decode(data []byte) (Model, error) {
	var f file
	err := json.Unmarshal(data, &f)
	switch {
	case f.Version > fileVersion:
		return Model{}, fmt.Errorf("it has version %d, which is newer than this program", f.Version)
	case f.Version == 1:
		f.Model, err = decodeVersion1(data)
	case err == nil && f.Version != fileVersion:
		err = errors.New("it has no version")
	}
	if err == nil && !f.plausible() {
		err = errors.New("a number in it is out of range")
	}
	return f.Model, err
}

// decodeVersion1 converts beliefs that were summed over games, and log-likelihoods of the grid of habits.
func decodeVersion1(data []byte) (Model, error) {
	var old struct {
		Games, Steps    int
		Earlier, Latest [10]float64
		Habits          [gridHabits]float64
		Results         []struct {
			Length   int
			Residual float64
		}
	}
	if err := json.Unmarshal(data, &old); err != nil {
		return Model{}, err
	}
	// The prior counted as a quarter of a game, and a game had eight steps.
	const priorGames, wholeGame = 0.25, 8
	m, latest := Prior(), min(1, float64(old.Steps)/wholeGame)
	m.Games = old.Games
	for kind := range m.Kinds {
		m.Kinds[kind] *= priorGames
		if kind > 0 && kind < len(old.Latest) {
			m.Kinds[kind] += old.Earlier[kind] + latest*old.Latest[kind]
		}
	}
	for i, habit := range habits {
		m.Habits[i] *= math.Exp(old.Habits[nearestInGrid(habit)])
	}
	for _, r := range old.Results {
		m.Results.Add(r.Length, r.Residual)
	}
	normalise(m.Kinds[:])
	normalise(m.Habits[:])
	return m, nil
}

func nearestInGrid(h layout.Habit) (nearest int) {
	distance := func(i int) float64 {
		return math.Hypot(habits[i][layout.Contact]-h[layout.Contact], habits[i][layout.Reach]-h[layout.Reach])
	}
	for i := range gridHabits {
		if distance(i) < distance(nearest) {
			nearest = i
		}
	}
	return nearest
}

func sum(numbers []float64) (total float64) {
	for _, x := range numbers {
		total += x
	}
	return total
}

func normalise(chances []float64) {
	total := sum(chances)
	for i := range chances {
		chances[i] /= total
	}
}

func (m *Model) plausible() bool {
	for _, chances := range [][]float64{m.Kinds[:], m.Habits[:], m.Copies[:]} {
		if !(slices.Min(chances) >= 0 && math.Abs(sum(chances)-1) < 1e-3) {
			return false
		}
	}
	return m.Games >= 0 && m.Steps >= 0 && m.Kinds[0] == 0 && m.Results.plausible()
}
