package player

import (
	"io/fs"

	"colony/ai/internal/evaluation"
)

// Networks is a set of trained networks. Any number of players may share one.
type Networks struct{ trained *evaluation.Networks }

// LoadNetworks reads a folder that training wrote. It refuses networks that were made for other inputs.
func LoadNetworks(folder fs.FS) (*Networks, error) {
	trained, err := evaluation.Load(folder)
	if err != nil {
		return nil, err
	}
	return &Networks{trained}, nil
}

func (n *Networks) orBuiltIn() *evaluation.Networks {
	if n == nil || n.trained == nil {
		return evaluation.BuiltIn()
	}
	return n.trained
}
