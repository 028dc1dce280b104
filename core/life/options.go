package life

import (
	"math/big"
	"math/bits"
	"runtime"
)

// Engine is a way of computing generations. All give the same answers.
type Engine int

// The engines.
const (
	Auto  Engine = iota // whichever is doing better
	Tiles               // bit-parallel tiles: best for chaos and short runs
	Hash                // HashLife: best for regular patterns and long runs
)

// String returns "auto", "tiles" or "hash".
func (e Engine) String() string {
	switch e {
	case Tiles:
		return "tiles"
	case Hash:
		return "hash"
	}
	return "auto"
}

// Options say how a universe is run. The zero value suits most uses.
type Options struct {
	Engine  Engine
	Threads int // for Tiles; 0 means one for each processor

	// MaxBytes caps the memory of the cells and of what HashLife remembers. 0 means 2 GiB, or
	// 512 MiB on a 32-bit machine.
	MaxBytes int64

	// Progress, if set, is told the generation reached, on the stepping goroutine, after every
	// 10 to 20 ms of work. It must not use the universe.
	Progress func(generation *big.Int)
}

// SetOptions changes how the universe is run.
func (u *Universe) SetOptions(options Options) { u.options = options }

// Engine says which engine holds the cells now: Tiles or Hash.
func (u *Universe) Engine() Engine { return u.cells.kind() }

func (o *Options) maxBytes() int64 {
	switch {
	case o.MaxBytes > 0:
		return o.MaxBytes
	case bits.UintSize == 32:
		return 512 << 20
	}
	return 2 << 30
}

func (o *Options) threads() int {
	if o.Threads > 0 {
		return min(o.Threads, runtime.GOMAXPROCS(0))
	}
	return runtime.GOMAXPROCS(0)
}
