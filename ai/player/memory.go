package player

import (
	"slices"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/opponent"
)

// Memory is the opponent model of one rival: what a player has learnt from its tiles, its steps and
// the results against it. The zero value knows nothing, and copies are independent.
type Memory struct{ model opponent.Memory }

// Memory returns what the player has learnt, the game so far included.
func (pl *Player) Memory() Memory { return Memory{pl.observer.Memory} }

// SetMemory begins a game against the rival that m describes.
func (pl *Player) SetMemory(m Memory) {
	pl.observer.Memory = m.model
	pl.Rematch()
}

// Games returns the number of games that the rival has been seen in.
func (m Memory) Games() int { return m.model.Games }

// Kind returns the kind of player that the rival most resembles: "greedy", "shallow", "alpha-beta",
// "monte-carlo", "skilled", "defensive", "spreading", "rule-based" or "tactical". Later releases may add kinds.
func (m Memory) Kind() string {
	belief := m.model.Belief()
	return evaluation.Kind(slices.Index(belief[:], slices.Max(belief[:]))).String()
}

// MarshalJSON returns the memory with the version of its format.
func (m Memory) MarshalJSON() ([]byte, error) { return m.model.Encode() }

// UnmarshalJSON reads what [Memory.MarshalJSON] wrote. On an error it changes nothing.
func (m *Memory) UnmarshalJSON(data []byte) error {
	model, err := opponent.Decode(data)
	if err == nil {
		m.model = model
	}
	return err
}
