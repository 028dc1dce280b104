// Package lua runs strangers' scripts safely, and turns them into rules for all three worlds.
//
// A [Program] is a compiled script, and a [State] is one goroutine's copy of it. The interpreter,
// gopher-lua, has no limits of its own and often departs from Lua 5.1, so the sandbox has four parts:
//
//   - The library (library.go and lib_*.go) is written anew. Nothing in it reaches outside, and
//     whatever could run or grow without bound counts its work (cost.go).
//   - Package internal/rewrite corrects the syntax tree, and turns the operators that are wrong or
//     can take much memory in one instruction into calls (operator.go, list.go).
//   - The meter (meter.go) counts steps, and every few hundred looks at the memory. Its watchdog is
//     the only use of a clock under core/, and can only stop a script.
//   - Memory (memory.go) is measured by walking what the script can reach, so the rest of the
//     program is never held against it.
package lua
