//go:build linux || darwin

package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
)

// writeSoup writes a half-full square, whose side is a multiple of 64, as an RLE without counts.
// Its cells are the bits of SplitMix64 from seed 1, lowest first.
func writeSoup(path string, side int, rule string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(file)
	fmt.Fprintf(out, "x = %d, y = %[1]d, rule = %s\n", side, rule)
	line := make([]byte, 64)
	for i := range side * side / 64 {
		if i > 0 && i%(side/64) == 0 {
			fmt.Fprint(out, "$")
		}
		cells := splitMix(uint64(i) + 1)
		for x := range line {
			line[x] = "bo"[cells>>x&1]
		}
		fmt.Fprintf(out, "%s\n", line)
	}
	fmt.Fprintln(out, "!")
	return errors.Join(out.Flush(), file.Close())
}

// splitMix returns the nth output of Steele, Lea and Flood's generator.
func splitMix(n uint64) uint64 {
	x := 1 + n*0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
