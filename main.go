// Colony is the splitting game, Life on squares and Life on hexes, in a window or a terminal.
package main

import (
	_ "embed" // for FyneApp.toml
	"os"

	"colony/app"
)

// manifest is the one place that has the version.
//
//go:embed FyneApp.toml
var manifest string

func main() {
	os.Exit(app.Main(manifest, os.Args[1:]))
}
