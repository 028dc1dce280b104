package appraise

import (
	_ "embed"
	"sync"

	"colony/ai/internal/neural"
)

// Networks is what training has learnt. Each network has an output for each [Mind].
type Networks struct {
	// Intuition adds to the features what they miss, in a game against that mind.
	Intuition *neural.Network
	// Appeal tells which moves that mind plays.
	Appeal *neural.Network
}

var (
	//go:embed intuition.bin
	intuitionFile []byte
	//go:embed appeal.bin
	appealFile []byte
)

// BuiltIn returns the networks that ship. They are decoded on first use, so that other commands
// start without the cost.
var BuiltIn = sync.OnceValue(func() *Networks {
	return &Networks{Intuition: mustDecode(intuitionFile), Appeal: mustDecode(appealFile)}
})

func mustDecode(file []byte) *neural.Network {
	network, err := neural.Decode(file, Rows)
	if err != nil {
		panic("appraise: the networks must be trained again: " + err.Error())
	}
	return network
}
