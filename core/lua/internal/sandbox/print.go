package sandbox

import "slices"

// maxOutput is how many printed lines are kept.
const maxOutput = 20

// Output returns the first lines that the script printed.
func (p *Program) Output() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.output)
}

// OnPrint sends every line that the script prints from now on to receive, or to nobody if that is nil.
// A line is short and has no control characters. The script's own goroutines call receive, perhaps
// at once and for every position of a search, so it must be quick and limit its own rate.
func (p *Program) OnPrint(receive func(line string)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.printer = receive
}

func (p *Program) record(line string) {
	line = Printable(line)
	p.mu.Lock()
	if len(p.output) < maxOutput {
		p.output = append(p.output, line)
	}
	receive := p.printer
	p.mu.Unlock()
	if receive != nil {
		receive(line)
	}
}
