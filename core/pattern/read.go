package pattern

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/big"
	"strings"

	"colony/core/life"
	"colony/core/pattern/internal/lex"
	"colony/core/pattern/internal/typed"
)

// maxCellBytes caps the memory of a pattern that is given cell by cell. It allows about 460,000
// occupied squares of 64×64 cells of two states.
const maxCellBytes = 256 << 20

// maxComments is how many lines of comment are kept.
const maxComments = 10_000

// Options adjust how a file is read. The zero value suits most uses.
type Options struct {
	// Rule, if set, replaces the rule that the file names.
	Rule *life.Rule

	// ParseRule, if set, reads the rule that the file names, in place of [life.ParseRule].
	ParseRule func(text string) (*life.Rule, error)

	// ArchivedRule, if set, takes the place of ParseRule for a zip. It is given the zip's .rule files.
	ArchivedRule func(text string, rules fs.FS) (*life.Rule, error)

	// Member, if set, is the file to read from a zip.
	Member string

	// Alive, if set, is the symbol of the living cells in a [Grid].
	Alive string

	// Width, if positive, is the length of the rows of a [Grid], wherever its lines end.
	Width int

	// Skip are the numbers of lines that are no part of the pattern, and Keep of doubtful ones that are.
	Skip, Keep []int

	// MaxBytes, if positive, lowers the cap on the memory of the cells from 256 MiB.
	MaxBytes int64
}

func (o Options) maxBytes() int64 {
	if o.MaxBytes > 0 {
		return min(o.MaxBytes, maxCellBytes)
	}
	return maxCellBytes
}

// Read reads a pattern in any format, as it is or from gzip or zip. Its rule is that of the options,
// else the file's, else B3/S23, or B2/S12H for walks and cube coordinates. A fault that belongs to
// a line is a [*SyntaxError]. An [*AmbiguousError] or a [*ChoiceError] asks for another option.
func Read(r io.Reader, options Options) (*Pattern, error) {
	p := &parser{Pattern: new(Pattern), options: options}
	err := p.begin(r)
	if err == nil {
		err = p.located(p.parse())
	}
	if err == nil {
		err = p.askAboutRule()
	}
	switch {
	case err != nil && p.member != "":
		return nil, fmt.Errorf("%s: %w", p.member, err)
	case err != nil:
		return nil, err
	}
	if p.generation != nil {
		p.Universe.SetGeneration(p.generation)
	}
	p.Universe.SetOptions(life.Options{})
	return p.Pattern, nil
}

// located gives the error of a reader its line.
func (p *parser) located(err error) error {
	if errors.Is(err, life.ErrMemory) {
		err = fmt.Errorf("the pattern is too large: its cells would take more than %d MiB", p.options.maxBytes()>>20)
	}
	_, placed := errors.AsType[*SyntaxError](err)
	switch _, asks := errors.AsType[*AmbiguousError](err); {
	case p.readErr != nil:
		return p.readErr
	case err == nil || p.at < 0 || placed || asks:
		return err
	}
	return &SyntaxError{p.line(), err}
}

// line returns the number of the line at p.at.
func (p *parser) line() int {
	if p.at < p.counted {
		p.newlines, p.counted = p.newlines-bytes.Count(p.text[max(p.at, 0):p.counted], []byte("\n")), max(p.at, 0)
	} else {
		p.newlines, p.counted = p.newlines+bytes.Count(p.text[p.counted:p.at], []byte("\n")), p.at
	}
	return p.newlines + 1
}

// setText begins again with another text.
func (p *parser) setText(text []byte) { p.text, p.at, p.next, p.counted = text, 0, 0, 0 }

// parser is what the readers of all formats share.
type parser struct {
	*Pattern
	options Options
	text    []byte
	at      int // the place in text that an error is about, or −1
	next    int // where the next line begins

	newlines, counted int // how many the file has before a place in text

	rest    *bufio.Reader // of a file that comes in pieces, or nil
	readErr error
	member  string // of a zip

	ruleText string // the rule as the file names it
	hint     hint

	rule       *life.Rule // the file's own
	history    bool       // a rule without marks replaces the file's History or Super, whose odd states are alive
	generation *big.Int
}

func (p *parser) parse() error {
	switch p.Format {
	case RLE:
		return p.readRLE()
	case Plaintext:
		return p.readPlaintext()
	case Life105:
		return p.readLife105()
	case Life106:
		return p.readLife106()
	case Macrocell:
		return p.readMacrocell()
	case Apgcode:
		return p.readApgcode()
	case MCell:
		return p.readMCell()
	case Walks:
		return p.readWalks()
	case PBM:
		return p.readPBM()
	}
	if typed.IsObject(p.text) {
		return p.readJSON()
	}
	return p.readTyped(nil)
}

// lines yields the lines that are left, without the blanks around them.
func (p *parser) lines(yield func([]byte) bool) {
	for p.next < len(p.text) || p.refill() {
		line, _, _ := bytes.Cut(p.text[p.next:], []byte("\n"))
		p.at, p.next = p.next, min(p.next+len(line)+1, len(p.text))
		if !yield(lex.Trim(line)) {
			return
		}
	}
}

// setRule notes the rule that the file names.
func (p *parser) setRule(text string) (err error) {
	text = bare(strings.TrimSpace(text))
	if text == "" {
		return nil
	}
	p.ruleText = text
	switch {
	case p.options.Rule != nil:
		own, err := life.ParseRule(text)
		p.history = err == nil && own.Marked() && !p.options.Rule.Marked()
	case p.Universe != nil:
		return errors.New("the rule must come before the cells")
	default:
		p.rule, err = p.parseRule(text)
	}
	return err
}

func (p *parser) parseRule(text string) (*life.Rule, error) {
	if p.options.ParseRule != nil {
		return p.options.ParseRule(text)
	}
	return life.ParseRule(text)
}

func (p *parser) chosenRule() *life.Rule {
	switch {
	case p.options.Rule != nil:
		return p.options.Rule
	case p.rule != nil:
		return p.rule
	case p.Format == Walks || p.Format == Cubes:
		return life.HexFloor()
	}
	return life.Conway()
}

// universe returns the universe being filled. From the first call on, the rule is settled.
func (p *parser) universe() *life.Universe {
	if p.Universe == nil {
		p.Universe = life.New(p.chosenRule())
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

func (p *parser) comment(text []byte) {
	p.listen(p.line(), text)
	if len(p.Comments) < maxComments {
		p.Comments = append(p.Comments, lex.Printable(string(text)))
	}
}

// remark notes a line that begins with #, in the conventions that RLE and its relatives share.
func (p *parser) remark(line []byte) {
	letter, rest := tag(line)
	switch {
	case letter == 'N' && p.Name == "":
		p.listen(p.line(), rest)
		p.Name = lex.Printable(string(rest))
	case letter == 'O' && p.Author == "":
		p.Author = lex.Printable(string(rest))
	default:
		p.comment(rest)
	}
}

// tag splits a line such as "#N Glider" into its letter and the rest. The letter is 0 if the line
// has none, as in "#Note".
func tag(line []byte) (letter byte, rest []byte) {
	if len(line) >= 2 && isLetter(line[1]) && (len(line) == 2 || !isLetter(line[2])) {
		return line[1], lex.Trim(line[2:])
	}
	return 0, lex.Trim(line[1:])
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }
