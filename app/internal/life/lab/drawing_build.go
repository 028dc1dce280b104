package lab

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"colony/core/life"
	"colony/core/lua"
	"colony/core/pattern"
)

// drawingBuilder makes a drawing of its entries, and checks that they agree.
type drawingBuilder struct {
	*Drawing
	rule   *life.Rule
	rules  map[storedRule]*life.Rule // a script or a file may take seconds to compile
	limits Limits
	bytes  int64 // of all cells so far, which together must keep to the engine's limit
}

func newDrawingBuilder(h header, limits Limits) *drawingBuilder {
	about := About{Name: h.Name, Author: h.Author, Comments: h.Comments, YUp: h.YUp, Classic: h.Classic, Drawn: true}
	d := &Drawing{About: about, identity: &identity{}}
	return &drawingBuilder{Drawing: d, rules: map[storedRule]*life.Rule{}, limits: limits}
}

func (b *drawingBuilder) add(next entry) error {
	switch {
	case next.Rule != nil:
		return b.setRule(*next.Rule)
	case next.Edit != "":
		return b.addEdit(next.Edit)
	case len(b.edits) == 0:
		return errors.New("expected a rule or an edit")
	case next.Pasted != nil:
		return b.setPasted(*next.Pasted)
	case next.Walks != "":
		return b.setWalks(next.Walks)
	case next.Counts != nil:
		return b.setCounts(next.Counts)
	case !next.End:
		return errors.New("the entry is empty")
	}
	return nil
}

func (b *drawingBuilder) setRule(stored storedRule) (err error) {
	grid := stored.Grid
	stored.Grid = ""
	rule := b.rules[stored]
	switch {
	case rule != nil:
	case stored.File != "":
		if rule, err = life.ParseRuleFile(stored.Name, stored.File); err != nil {
			return fmt.Errorf("in the rule file, %w", err)
		}
	case stored.Script == "":
		rule, err = life.ParseRule(stored.Notation)
	default:
		var program *lua.Program
		if program, err = lua.Compile(lua.Source{Name: stored.Name + ".lua", Text: stored.Script}); err == nil {
			rule, err = program.LifeRule()
		}
	}
	if err == nil {
		b.rules[stored] = rule
		b.rule, err = rule.OnGrid(grid)
	}
	return err
}

func (b *drawingBuilder) readCells(text string, rule *life.Rule) (*life.Universe, error) {
	p, err := pattern.Read(strings.NewReader(text), pattern.Options{Rule: rule, MaxBytes: b.limits.Engine})
	if err != nil {
		return nil, fmt.Errorf("in the cells, %w", err)
	}
	b.bytes += p.Universe.Bytes()
	if b.bytes > b.limits.Engine {
		return nil, fmt.Errorf("the drawing would take more than %d MiB", b.limits.Engine>>20)
	}
	return p.Universe, nil
}

func (b *drawingBuilder) readKeyframe(text string, edited bool) (*keyframe, error) {
	if b.rule == nil {
		return nil, errors.New("a rule must come before the cells")
	}
	cells, err := b.readCells(text, b.rule)
	if err != nil {
		return nil, err
	}
	age := new(big.Int)
	if len(b.edits) > 0 {
		age.Sub(cells.Generation(), b.edits[0].cells.Generation())
	}
	if age.Sign() < 0 || age.Cmp(big.NewInt(MaxAge)) > 0 {
		return nil, ErrOutOfReach
	}
	return keyframeOf(age.Int64(), cells, edited), nil
}

func (b *drawingBuilder) addEdit(text string) error {
	k, err := b.readKeyframe(text, true)
	switch {
	case err != nil:
		return err
	case len(b.edits) > 0 && k.age <= b.lastEdit().age:
		return errors.New("each edit must be of a later generation than the one before")
	}
	b.edits = append(b.edits, k)
	return nil
}

func (b *drawingBuilder) setPasted(stored storedPaste) error {
	at := life.Point{X: stored.At[0], Y: stored.At[1]}
	if !life.Everywhere().Contains(at) {
		return errors.New("the pasted cells are out of reach")
	}
	field, err := b.readKeyframe(stored.Field, false)
	if err != nil {
		return err
	}
	cells, err := b.readCells(stored.Cells, unbounded(b.rule))
	if err == nil && cells.Occupied().Cmp(big.NewInt(b.limits.Cells)) > 0 {
		err = ErrTooMany
	}
	b.pasted = &pasted{cells, at, field}
	return err
}

func (b *drawingBuilder) setWalks(text string) error {
	p, err := pattern.Read(strings.NewReader(text), pattern.Options{MaxBytes: b.limits.Engine})
	if err != nil {
		return fmt.Errorf("in the walks, %w", err)
	}
	b.Walks = p.Walks
	return nil
}

var errCounts = errors.New("the counts must be pairs of a generation and a population, in order, up to the last edit")

func (b *drawingBuilder) setCounts(counts [][2]*big.Int) error {
	b.counts = nil
	before := int64(-1)
	for _, pair := range counts {
		age, population := pair[0], pair[1]
		if age == nil || population == nil || population.Sign() < 0 || !age.IsInt64() || age.Int64() <= before ||
			age.Int64() > b.lastEdit().age {
			return errCounts
		}
		before = age.Int64()
		b.counts = append(b.counts, Count{before, population})
	}
	return nil
}
