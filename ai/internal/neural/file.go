package neural

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// A file is a line with its version and the layout's hash, and then each weight as a little-endian int16
// in units of 1/fixedPoint.
const (
	fileVersion = 4
	fixedPoint  = 4096
)

// outputsByVersion holds the versions that are read.
var outputsByVersion = map[int]int{3: 10, fileVersion: Outputs}

// Layout identifies what the rows of a network's table and its outputs mean.
type Layout struct {
	Rows int
	Hash uint64
	// Substitutes gives, for each output that an older file lacks, the one that takes its place.
	Substitutes map[int]int
}

const headerFormat = "colony network %d %016x\n"

// Encode returns the network as a file.
func (n *Network) Encode(layout Layout) []byte {
	data := fmt.Appendf(nil, headerFormat, fileVersion, layout.Hash)
	for i := range n.weights {
		for _, w := range n.weights[i] {
			fixed := max(math.MinInt16, min(math.MaxInt16, math.Round(float64(w)*fixedPoint)))
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(fixed)))
		}
	}
	return data
}

// Decode reads a network, and refuses one that was trained for another layout.
func Decode(data []byte, layout Layout) (*Network, error) {
	var version int
	var hash uint64
	_, err := fmt.Fscanf(bytes.NewReader(data), headerFormat, &version, &hash)
	outputs, known := outputsByVersion[version]
	switch {
	case err != nil:
		return nil, errors.New("it is not a network")
	case !known:
		return nil, fmt.Errorf("the network has version %d, which this program does not read", version)
	case hash != layout.Hash:
		return nil, errors.New("the network was trained for other inputs than this program has")
	}
	_, data, _ = bytes.Cut(data, []byte("\n"))
	n := blank(layout.Rows)
	body := len(n.weights) - 2*Outputs
	stored := make([]Vector, body+2*outputs)
	if want := 2 * Width * len(stored); len(data) != want {
		return nil, fmt.Errorf("the network has %d bytes of weights, and these inputs need %d", len(data), want)
	}
	for i := range stored {
		for j := range Width {
			stored[i][j] = float32(int16(binary.LittleEndian.Uint16(data))) / fixedPoint
			data = data[2:]
		}
	}
	copy(n.weights, stored[:body])
	for i := range Outputs {
		from := i
		if i >= outputs {
			from = layout.Substitutes[i]
		}
		*n.Output(i), *n.skip(i) = stored[body+from], stored[body+outputs+from]
	}
	return n, nil
}
