package neural

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

const (
	// A file is a line of this and the layout's hash, then each weight as a little-endian int16 in
	// units of 1/fixedPoint.
	fileHeader = "colony network 3 "
	fixedPoint = 4096
)

// Layout identifies what the rows of a network's table and its outputs mean.
type Layout struct {
	Rows int
	Hash uint64
}

func (l Layout) header() []byte { return fmt.Appendf(nil, "%s%016x\n", fileHeader, l.Hash) }

// Encode returns the network as a file.
func (n *Network) Encode(layout Layout) []byte {
	data := layout.header()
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
	if !bytes.HasPrefix(data, []byte(fileHeader)) {
		return nil, errors.New("not a network of version 3")
	}
	data, ok := bytes.CutPrefix(data, layout.header())
	if !ok {
		return nil, errors.New("the network was trained for other inputs than this program has")
	}
	n := blank(layout.Rows)
	if want := 2 * width * len(n.weights); len(data) != want {
		return nil, fmt.Errorf("the network has %d bytes of weights, and these inputs need %d", len(data), want)
	}
	for i := range n.weights {
		for j := range width {
			n.weights[i][j] = float32(int16(binary.LittleEndian.Uint16(data))) / fixedPoint
			data = data[2:]
		}
	}
	return n, nil
}
