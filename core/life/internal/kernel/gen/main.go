// Gen writes the vector kernels: AVX2 and AVX-512 through avo, and NEON as text. The logic of each rule
// is stated once, in rules.go, for all. It is a module of its own so that Colony does not depend on avo.
package main

import (
	"flag"
	"log"
	"os"

	"github.com/mmcloughlin/avo/build"
)

func main() {
	neonPath := flag.String("neon", "", "write the arm64 code to this `file`")
	writeAVX2()
	writeAVX512()
	build.Generate() // parses the flags
	if err := os.WriteFile(*neonPath, writeNEON(), 0o666); err != nil {
		log.Fatal(err)
	}
}
