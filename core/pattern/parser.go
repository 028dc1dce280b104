package pattern

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"colony/core/life"
	"colony/core/pattern/internal/lex"
	"colony/core/pattern/internal/typed"
)

// parser is what the readers of all formats share: the text, the pattern being filled, its rule and its notes.
type parser struct {
	*Pattern
	options    Options
	in         scanner
	rule       ruleChoice
	notes      notes
	generation *big.Int
}

func newParser(options Options) *parser {
	p := &parser{Pattern: new(Pattern), options: options}
	p.rule = ruleChoice{given: options.Rule, parse: life.ParseRule, usual: life.Conway()}
	if options.ParseRule != nil {
		p.rule.parse = func(text string) (*life.Rule, error) { return options.ParseRule(text, options.archive) }
	}
	p.notes = notes{p.Pattern, &p.rule}
	return p
}

// identify takes a text, and tells its format.
func (p *parser) identify(text []byte) error {
	p.in.reset(text)
	format, declared, err := detect(text)
	o := p.options
	if (o.Alive != "" || o.Width > 0) && (format == Plaintext || !declared && format != Life105) ||
		len(o.Skip) > 0 && format == Plaintext {
		format, declared = "", false
	}
	p.setFormat(format)
	p.Inferred, p.rule.loose = !declared, !declared
	return err
}

func (p *parser) setFormat(format Format) {
	p.Format = format
	if format == Walks || format == Cubes {
		p.rule.usual = life.HexFloor()
	}
}

// run reads the text and finishes the pattern.
func (p *parser) run() (*Pattern, error) {
	err := p.parse()
	if errors.Is(err, life.ErrMemory) {
		err = fmt.Errorf("the pattern is too large: its cells would take more than %d MiB", p.options.maxBytes()>>20)
	}
	if err := p.in.locate(err); err != nil {
		return nil, err
	}
	u := p.universe() // a file may have no cells
	if err := p.rule.ask(); err != nil {
		return nil, err
	}
	if p.generation != nil {
		u.SetGeneration(p.generation)
	}
	u.SetOptions(life.Options{})
	return p.Pattern, nil
}

var readers = map[Format]func(*parser) error{
	RLE: readRLE, Plaintext: readPlaintext, Life105: readLife105, Life106: readLife106, Macrocell: readMacrocell,
	Apgcode: readApgcode, MCell: readMCell, Walks: readWalks, PBM: readPBM,
}

func (p *parser) parse() error {
	if read, ok := readers[p.Format]; ok {
		return read(p)
	}
	if typed.IsObject(p.in.text) {
		return readJSON(p)
	}
	return readTyped(p, nil)
}

// universe returns the universe being filled. From the first call on, the rule is settled.
func (p *parser) universe() *life.Universe {
	if p.Universe == nil {
		p.Universe, p.rule.settled = life.New(p.rule.chosen()), true
		p.Universe.SetOptions(life.Options{MaxBytes: p.options.maxBytes()})
	}
	return p.Universe
}

func (p *parser) setGeneration(text string) error {
	generation, ok := bigNumber(strings.ReplaceAll(text, ",", ""))
	if !ok {
		return fmt.Errorf("%s is not a generation", lex.Excerpt([]byte(text)))
	}
	p.generation = generation
	return nil
}

// bigNumber reads an integer that is not much beyond what the engines can reach.
func bigNumber(text string) (*big.Int, bool) {
	if len(text) > life.MaxBits {
		return nil, false
	}
	return new(big.Int).SetString(strings.TrimSpace(text), 10)
}
