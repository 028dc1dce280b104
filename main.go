// Colony is the splitting game, Life on squares and Life on hexes, in a window or a terminal.
package main

import (
	"os"

	"colony/app"
)

func main() {
	os.Exit(app.Main(os.Args[1:]))
}
