package main

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

// vreg is a vector register that has not been given its number yet.
type vreg int

func (v vreg) String() string { return fmt.Sprintf("V{%d}", int(v)) }

// whole names a vector as loads and stores do.
func whole(v vreg) string { return fmt.Sprintf("F{%d}", int(v)) }

// neon collects instructions, and numbers their vector registers when it is flushed.
type neon struct {
	out     bytes.Buffer
	pending []string
	count   vreg
}

func (n *neon) raw(text string) { n.out.WriteString(text + "\n") }

func (n *neon) label(name string) { n.pending = append(n.pending, "\n"+name+":") }

func (n *neon) emit(format string, operands ...any) {
	n.pending = append(n.pending, "\t"+fmt.Sprintf(format, operands...))
}

// define emits an instruction whose last operand is a new register, and returns that.
func (n *neon) define(format string, operands ...any) vreg {
	n.count++
	n.emit(format, append(operands, n.count)...)
	return n.count
}

func (n *neon) load(base string, offset int) vreg {
	n.count++
	n.emit("FMOVQ %d(%s), %s", offset, base, whole(n.count))
	return n.count
}

// assign carries values into the next turn of a loop.
func (n *neon) assign(to, from []vreg) {
	for i := range to {
		n.emit("VMOV %s.B16, %s.B16", from[i], to[i])
	}
}

var placeholder = regexp.MustCompile(`\{\d+\}`)

// flush gives each value a register from its first mention to its last. That is sound in loops
// too, since every value that a loop reads is assigned at its end or read after it.
func (n *neon) flush() {
	last := map[string]int{}
	for i, line := range n.pending {
		for _, name := range placeholder.FindAllString(line, -1) {
			last[name] = i
		}
	}
	var holders [32]string
	for i, line := range n.pending {
		n.raw(placeholder.ReplaceAllStringFunc(line, func(name string) string {
			register := slices.Index(holders[:], name)
			if register < 0 {
				register = slices.IndexFunc(holders[:], func(holder string) bool {
					return holder == "" || last[holder] < i
				})
				holders[register] = name // panics if there are too few
			}
			return strconv.Itoa(register)
		}))
	}
	n.pending = nil
}
