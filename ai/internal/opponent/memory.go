package opponent

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"colony/ai/internal/evaluation"
)

// Memory is what is known of one rival. The zero value knows nothing, and copies are independent.
type Memory struct {
	// Games counts the games in which the rival has been seen to split.
	Games int `json:"games"`
	// Earlier is the discounted sum of the beliefs that games ended with.
	Earlier evaluation.Belief `json:"earlier"`
	// Latest is the belief after the latest of the Steps seen in the latest game.
	Latest evaluation.Belief `json:"latest"`
	Steps  int               `json:"steps"`

	Habits     habitEvidence           `json:"habits"`
	Imitations imitationEvidence       `json:"imitations"`
	Results    []fieldResult           `json:"results"`
	Traps      [trapClasses]trapRecord `json:"traps"`
}

// Belief returns the belief to begin a game with. It averages over games, where multiplying their
// evidence would settle on one kind for good.
func (m *Memory) Belief() (belief evaluation.Belief) {
	const priorGames = 0.25
	past, total := m.pastGames(), 0.0
	for kind, prior := range Prior() {
		belief[kind] = past[kind] + float64(priorGames*prior)
		total += belief[kind]
	}
	for kind := range belief {
		belief[kind] /= total
	}
	return belief
}

// pastGames returns Earlier with the latest game added, or the part of it that was seen.
func (m *Memory) pastGames() (past evaluation.Belief) {
	const wholeGame, fading = 8, 0.65
	share := min(1, float64(m.Steps)/wholeGame)
	for kind := range past {
		past[kind] = float64((1-float64(fading*share))*m.Earlier[kind]) + float64(share*m.Latest[kind])
	}
	return past
}

func (m *Memory) endGame() { m.Earlier, m.Latest, m.Steps = m.pastGames(), evaluation.Belief{}, 0 }

const memoryVersion = 1

type memoryFile struct {
	Version int `json:"version"`
	Memory
}

// Encode returns the memory as JSON.
func (m *Memory) Encode() ([]byte, error) { return json.Marshal(memoryFile{memoryVersion, *m}) }

// Decode reads what [Memory.Encode] wrote.
func Decode(data []byte) (Memory, error) {
	var file memoryFile
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &file)
	switch {
	case file.Version > memoryVersion:
		return Memory{}, fmt.Errorf("it has version %d, which is newer than this program", file.Version)
	case err != nil:
		return Memory{}, err
	case file.Version != memoryVersion:
		return Memory{}, errors.New("it has no version")
	case !file.plausible():
		return Memory{}, errors.New("a number in it is out of range")
	}
	return file.Memory, nil
}

func (m *Memory) plausible() bool {
	const large = 1000
	amounts, residuals := slices.Concat(m.Earlier[:], m.Latest[:]), slices.Clone(m.Habits[:])
	for _, r := range m.Results {
		amounts, residuals = append(amounts, float64(r.Length)), append(residuals, r.Residual)
	}
	for _, r := range m.Traps {
		amounts, residuals = append(amounts, r.Tries), append(residuals, r.Residual)
	}
	for _, byBlend := range m.Imitations {
		for _, evidence := range byBlend {
			residuals = append(residuals, float64(slices.Min(evidence[:])), float64(slices.Max(evidence[:])))
		}
	}
	return m.Games >= 0 && m.Steps >= 0 && len(m.Results) <= mostResults && slices.Max(m.Habits[:]) == 0 &&
		slices.Min(amounts) >= 0 && !slices.ContainsFunc(slices.Concat(amounts, residuals), func(x float64) bool { return math.Abs(x) > large })
}
