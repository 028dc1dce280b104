// Package lua turns untrusted scripts into rules for the splitting game and for Life, and shows the game to
// the scripts of players.
//
// A [Program] is a compiled script, and a [State] is one goroutine's copy of it. Package internal/sandbox
// runs both within limits, with the library of internal/stdlib.
package lua
