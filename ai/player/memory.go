package player

import (
	"slices"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/opponent"
)

// Memory is the opponent model of one rival: what a player has learnt from its tiles and its steps.
// The zero value knows nothing, and copies are independent.
type Memory struct{ learnt *opponent.Model }

func (m Memory) model() opponent.Model {
	if m.learnt == nil {
		return opponent.Prior()
	}
	return *m.learnt
}

// Memory returns what the player has learnt of the next seat, the game so far included.
func (pl *Player) Memory() Memory { return Memory{new(*pl.observer.Model(1))} }

// SetMemory begins a game against the rival that m describes.
func (pl *Player) SetMemory(m Memory) {
	pl.observer = opponent.NewObserver(m.model(), &pl.networks.Fitted)
	pl.Rematch()
}

// Games returns the number of games that the rival has been seen in.
func (m Memory) Games() int { return m.model().Games }

// Kind returns the kind of player that the rival most resembles, by its name in docs/ai.md, or "copying".
// Later releases may add kinds.
func (m Memory) Kind() string {
	model := m.model()
	if model.Copies[1] > model.Copies[0] {
		return "copying"
	}
	return evaluation.Kind(slices.Index(model.Kinds[:], slices.Max(model.Kinds[:]))).String()
}

// MarshalJSON returns the memory with the version of its format.
func (m Memory) MarshalJSON() ([]byte, error) {
	model := m.model()
	return model.Encode()
}

// UnmarshalJSON reads what [Memory.MarshalJSON] has written in any release. On an error it changes nothing.
func (m *Memory) UnmarshalJSON(data []byte) error {
	model, err := opponent.Decode(data)
	if err == nil {
		m.learnt = &model
	}
	return err
}
