package config

import (
	"fmt"
	"path/filepath"
	"sync"
	"time"

	"colony/core/lua"
)

// A script may print in every position of a search, which is far more than anyone can read.
const (
	linesAtOnce    = 40
	linesPerSecond = 10
)

// Printer hands on what scripts print, one line at a time and at a bounded rate.
type Printer struct {
	show func(line string)
	now  func() time.Time

	mu      sync.Mutex
	used    float64 // of linesAtOnce, at the time of the last line
	last    time.Time
	dropped int
}

// NewPrinter returns a printer that calls show, from any goroutine.
func NewPrinter(show func(line string)) *Printer { return &Printer{show: show, now: time.Now} }

// Follow makes a program print here. A nil Printer shows nothing.
func (p *Printer) Follow(program *lua.Program) {
	if p != nil {
		file := filepath.Base(program.Source().Name)
		program.OnPrint(func(line string) { p.print(file, line) })
	}
}

func (p *Printer) print(file, line string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := p.now()
	p.used, p.last = max(0, p.used-linesPerSecond*now.Sub(p.last).Seconds()), now
	if p.used+1 > linesAtOnce {
		p.dropped++
		return
	}
	p.used++
	if p.dropped > 0 {
		line, p.dropped = fmt.Sprintf("%s  (%d lines left out)", line, p.dropped), 0
	}
	p.show(file + ": " + line)
}

// Flush says how many of the last lines were left out, if any were.
func (p *Printer) Flush() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.dropped > 0 {
		p.show(fmt.Sprintf("(%d lines left out)", p.dropped))
		p.dropped = 0
	}
}

// PrintTo sends a printer the output of the scripts that are loaded from now on.
func (c *Config) PrintTo(p *Printer) { c.printer.Store(p) }

// Printer returns what was given to [Config.PrintTo].
func (c *Config) Printer() *Printer { return c.printer.Load() }
