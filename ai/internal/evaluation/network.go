package evaluation

import (
	_ "embed"
	"sync"

	"colony/ai/internal/neural"
)

// Networks is what training has learnt. Each network has an output for each [Kind].
type Networks struct {
	// Intuition adds to the features what they miss, in a game against that kind.
	Value *neural.Network
	// Policy tells which moves that kind plays.
	Policy *neural.Network
}

var (
	//go:embed intuition.bin
	valueFile []byte
	//go:embed appeal.bin
	policyFile []byte
)

// BuiltIn returns the networks that ship. They are decoded on first use, so that other commands
// start without the cost.
var BuiltIn = sync.OnceValue(func() *Networks {
	return &Networks{Value: mustDecode(valueFile), Policy: mustDecode(policyFile)}
})

func mustDecode(file []byte) *neural.Network {
	network, err := neural.Decode(file, Rows)
	if err != nil {
		panic("evaluation: the networks must be trained again: " + err.Error())
	}
	return network
}
