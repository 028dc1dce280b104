package neural

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

const (
	// A file is this line, then each weight as a little-endian int16 in units of 1/fixedPoint.
	fileHeader = "colony network 1\n"
	fixedPoint = 4096
)

// Encode returns the network as a file.
func (n *Network) Encode() []byte {
	data := []byte(fileHeader)
	for i := range n.weights {
		for _, w := range n.weights[i] {
			fixed := max(math.MinInt16, min(math.MaxInt16, math.Round(float64(w)*fixedPoint)))
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(fixed)))
		}
	}
	return data
}

// Decode reads a network whose table has the given number of rows.
func Decode(data []byte, rows int) (*Network, error) {
	data, ok := bytes.CutPrefix(data, []byte(fileHeader))
	if !ok {
		return nil, errors.New("not a network of version 1")
	}
	n := blank(rows)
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
