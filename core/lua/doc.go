// Package lua runs strangers' scripts safely, and turns them into rules for all three worlds.
//
// A [Program] is a compiled script, and a [State] is one goroutine's copy of it. The interpreter,
// gopher-lua, has no limits of its own, so the sandbox is made of four parts:
//
//   - The library (library.go) is a list of what is allowed. Nothing in it reaches outside, and
//     whatever could run or grow without bound is written anew so that it counts its work.
//   - The compiler (rewrite.go) sends the few operations that can take much memory in one
//     instruction through functions that count or refuse them.
//   - The meter (meter.go) counts instructions, and every few hundred looks at the time and the
//     memory. This is the only use of a clock under core/, and it can only stop a script.
//   - Memory (memory.go) is measured by walking what the script can reach, so the rest of the
//     program is never held against it.
package lua
