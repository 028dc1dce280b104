package eval

import (
	_ "embed"
	"sync"

	"colony/ai/internal/neural"
)

//go:embed intuition.bin
var networkFile []byte

// builtInNetwork is decoded on first use, so that other commands start without the cost.
var builtInNetwork = sync.OnceValue(func() *neural.Network {
	network, err := neural.Decode(networkFile, NetworkRows)
	if err != nil {
		panic("eval: intuition.bin must be trained again: " + err.Error())
	}
	return network
})
