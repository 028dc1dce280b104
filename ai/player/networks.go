package player

import (
	"io/fs"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/core/split"
)

// Networks is a set of trained networks. Any number of players may share one.
type Networks struct {
	trained *evaluation.Networks
	// BuiltIn names the files that the folder lacks, or has from an earlier design. The built-in ones take their place.
	BuiltIn []string
}

// LoadNetworks reads a folder that training wrote. It refuses networks that were made for other inputs.
func LoadNetworks(folder fs.FS) (*Networks, error) {
	trained, replaced, err := evaluation.Load(folder, evaluation.BuiltIn())
	if err != nil {
		return nil, err
	}
	return &Networks{trained, replaced}, nil
}

// Features returns every feature of a finished field from the point of view of a seat.
// Nil stands for the built-in networks.
func (n *Networks) Features(p *split.Position, seat int) eval.Features {
	return (&evaluation.Evaluator{Networks: n.orBuiltIn()}).Features(p, seat)
}

func (n *Networks) orBuiltIn() *evaluation.Networks {
	if n == nil || n.trained == nil {
		return evaluation.BuiltIn()
	}
	return n.trained
}
