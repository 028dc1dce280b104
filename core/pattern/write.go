package pattern

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/big"
	"strings"

	"colony/core/life"
	"colony/core/pattern/internal/lex"
)

// WriteOptions say how a file is written.
type WriteOptions struct {
	Format Format
	Gzip   bool

	// Oversize allows a file that passes the limits of [Read], for work that would otherwise be lost.
	Oversize bool
}

// Write writes a pattern. Only RLE and macrocell keep everything: the rule, the generation, the
// position and every state. If [Read] would not give back a pattern that runs on as this one does,
// Write fails before it writes.
func Write(w io.Writer, p *Pattern, options WriteOptions) error {
	if options.Gzip {
		options.Gzip = false
		return compress(w, func(w io.Writer) error { return Write(w, p, options) })
	}
	format := options.Format
	write, ok := map[Format]func(*writer, *Pattern) error{
		RLE: writeRLE, Plaintext: writePlaintext, Life105: writeLife105, Life106: writeLife106,
		Macrocell: writeMacrocell, Apgcode: writeApgcode, Pairs: writePairs, Walks: writeWalks, Cubes: writeCubes,
	}[format]
	if !ok {
		return fmt.Errorf("writing %s is not supported", format)
	}
	if err := format.Check(p.Universe.Rule(), p.Universe.Generation()); err != nil {
		return err
	}
	out := &writer{bufio.NewWriter(w), options.Oversize}
	if format != Macrocell && format != Apgcode && !options.Oversize && isVast(p.Universe) {
		write = checked(write)
	}
	switch err := write(out, p); {
	case errors.Is(err, life.ErrTooLarge) && format == Macrocell:
		return fmt.Errorf("%w: use RLE (.rle)", tooLargeError{errTooManySquares})
	case errors.Is(err, life.ErrTooLarge):
		return fmt.Errorf("%w as %s: use macrocell (.mc)", err, format)
	case err != nil:
		return err
	}
	return out.Flush()
}

// tooLargeError is [life.ErrTooLarge] in other words.
type tooLargeError struct{ error }

func (tooLargeError) Unwrap() error { return life.ErrTooLarge }

// writer keeps its first error for Flush to return, so that the formats need not check each write.
type writer struct {
	*bufio.Writer
	oversize bool
}

func (w *writer) text(s string) { _, _ = w.WriteString(s) }

func (w *writer) bytes(b []byte) { _, _ = w.Write(b) }

// remarks writes the name, the author and the comments, each line after its prefix.
func (w *writer) remarks(p *Pattern, name, author, comment string) {
	if p.Name != "" {
		w.text(name + lex.Printable(p.Name) + "\n")
	}
	if p.Author != "" {
		w.text(author + lex.Printable(p.Author) + "\n")
	}
	for _, text := range p.Comments {
		for line := range strings.SplitSeq(text, "\n") {
			w.text(strings.TrimSpace(comment+lex.Printable(line)) + "\n")
		}
	}
}

// rule writes a line that sets the rule, unless a file without one would be read under it with no question.
func (w *writer) rule(p *Pattern, prefix string, usual *life.Rule) {
	rule := p.Universe.Rule().String()
	probe := notes{new(Pattern), &ruleChoice{usual: usual, parse: life.ParseRule, loose: true}}
	for _, text := range append([]string{p.Name, p.Author}, p.Comments...) {
		for line := range strings.SplitSeq(text, "\n") {
			if err := probe.add(0, []byte("//"+lex.Printable(line))); err != nil {
				break
			}
		}
	}
	if err := probe.rule.ask(); err != nil || rule != usual.String() || !probe.rule.isOpen() {
		w.text(prefix + rule + "\n")
	}
}

// maxListedCells bounds the formats that take several bytes for each cell.
const maxListedCells = 5_000_000

func listedRuns(u *life.Universe) (iter.Seq[life.Run], error) {
	if u.Population().Cmp(big.NewInt(maxListedCells)) > 0 {
		return nil, life.ErrTooLarge
	}
	return u.Runs()
}

// listedCells returns the cells in reading order.
func listedCells(u *life.Universe) (iter.Seq[life.Point], error) {
	runs, err := listedRuns(u)
	return func(yield func(life.Point) bool) {
		for run := range runs {
			for x := range run.Length {
				if !yield(run.Start.Add(life.Point{X: x})) {
					return
				}
			}
		}
	}, err
}
