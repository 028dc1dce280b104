package lab

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"sync"

	"colony/core/life"
	"colony/core/pattern"
)

// A drawing is stored as a line with its version, and then lines of JSON: a header, and an entry for
// each thing that it holds. docs/laboratory.md has an example. Version 1 is in legacy.go.
const (
	// DrawingExtension ends the name of an exported drawing.
	DrawingExtension = ".drawing"

	drawingMagic = "colony drawing"

	drawingVersion = 3
	// oldestVersion lacks only rule files, so the same code reads it.
	oldestVersion = 2

	// maxEditText bounds the cells of one edit, as text, to what pattern.Read is sure to take back.
	maxEditText = 32 << 20
)

// ErrTooLarge is the error for a drawing that cannot be stored.
var ErrTooLarge = errors.New("the drawing is too large to be stored")

// header has all that a list shows, so that it need not read on.
type header struct {
	Name       string   `json:"name,omitempty"`
	Author     string   `json:"author,omitempty"`
	Comments   []string `json:"comments,omitempty"`
	YUp        bool     `json:"y_up,omitempty"`
	Classic    bool     `json:"classic,omitempty"`
	Rule       string   `json:"rule"` // of the last edit, as is the population
	Hex        bool     `json:"hex,omitempty"`
	Population *big.Int `json:"population"`
}

// entry is a line after the header. Just one of its fields is set.
type entry struct {
	Rule   *storedRule   `json:"rule,omitempty"` // of the cells that follow
	Edit   string        `json:"edit,omitempty"` // the whole field as RLE or macrocell, with its generation
	Pasted *storedPaste  `json:"pasted,omitempty"`
	Walks  string        `json:"walks,omitempty"`
	Counts [][2]*big.Int `json:"counts,omitempty"` // generations since the first edit, and populations
	End    bool          `json:"end,omitempty"`
}

// storedRule is a notation, a script or a rule file, and a grid.
type storedRule struct {
	Notation string `json:"notation,omitempty"`
	Name     string `json:"name,omitempty"`
	Script   string `json:"script,omitempty"`
	File     string `json:"file,omitempty"`
	Grid     string `json:"grid,omitempty"`
}

type storedPaste struct {
	Cells string   `json:"cells"`
	At    [2]int64 `json:"at"`
	Field string   `json:"field"`
}

// small reports whether the drawing can surely be stored, judging by its memory alone.
func (d *Drawing) small(limits Limits) bool {
	const textPerByte = 32 // well above what RLE or macrocell takes for a byte of either engine
	var bytes int64
	for _, k := range d.edits {
		bytes += k.bytes
	}
	if p := d.pasted; p != nil {
		bytes += p.cells.Bytes() + p.field.bytes
	}
	return bytes*textPerByte < int64(min(limits.Stored, maxEditText))
}

// fits reports whether the drawing can be stored. The next save uses again what it encodes.
func (d *Drawing) fits(limits Limits) bool {
	if d.small(limits) {
		return true
	}
	data, err := d.encode()
	return err == nil && len(data) <= limits.Stored
}

// encode returns the drawing, compressed. Each edit is a gzip member of its own, which later saves use again.
func (d *Drawing) encode() ([]byte, error) {
	d.identity.encoding.Lock()
	defer d.identity.encoding.Unlock()
	last := d.lastEdit().cells
	head, err := json.Marshal(header{
		d.Name, d.Author, d.Comments, d.YUp, d.Classic, last.Rule().String(), IsHex(last.Rule()), last.Population(),
	})
	if err != nil {
		return nil, err
	}
	data := compress(fmt.Appendf(nil, "%s %d\n%s\n", drawingMagic, drawingVersion, head))
	encoded := make(map[*keyframe][]byte, len(d.edits))
	var rule *life.Rule
	for _, k := range d.edits {
		encoded[k] = d.identity.encoded[k]
		if encoded[k] == nil {
			if encoded[k], err = encodeEdit(k.cells, rule); err != nil {
				return nil, err
			}
		}
		data, rule = append(data, encoded[k]...), k.cells.Rule()
	}
	d.identity.encoded = encoded
	rest, err := d.encodeRest()
	return append(data, rest...), err
}

// encodeEdit leaves out the rule if it is that of the edit before.
func encodeEdit(cells *life.Universe, before *life.Rule) ([]byte, error) {
	text, err := cellsText(cells)
	if err != nil {
		return nil, err
	}
	if cells.Rule() == before {
		return encodeEntries(entry{Edit: text})
	}
	return encodeEntries(entry{Rule: storedRuleOf(cells.Rule())}, entry{Edit: text})
}

func (d *Drawing) encodeRest() ([]byte, error) {
	var entries []entry
	if p := d.pasted; p != nil {
		cells, err := cellsText(p.cells)
		field, fieldErr := cellsText(p.field.cells)
		if err := errors.Join(err, fieldErr); err != nil {
			return nil, err
		}
		entries = append(entries, entry{Rule: storedRuleOf(p.field.cells.Rule())},
			entry{Pasted: &storedPaste{cells, [2]int64{p.at.X, p.at.Y}, field}})
	}
	if len(d.Walks) > 0 {
		entries = append(entries, entry{Walks: walksText(d.Walks)})
	}
	var counts [][2]*big.Int
	for _, c := range d.counts {
		if first := d.edits[0].age; c.Age >= first && c.Age < d.lastEdit().age {
			counts = append(counts, [2]*big.Int{big.NewInt(c.Age - first), c.Population})
		}
	}
	if counts != nil {
		entries = append(entries, entry{Counts: counts})
	}
	return encodeEntries(append(entries, entry{End: true})...)
}

func storedRuleOf(rule *life.Rule) *storedRule {
	notation, grid := SplitRule(rule)
	if name, script := rule.Source(); script != "" {
		return &storedRule{Name: name, Script: script, Grid: grid}
	}
	if file := rule.File(); file != "" {
		return &storedRule{Name: notation, File: file, Grid: grid}
	}
	return &storedRule{Notation: notation, Grid: grid}
}

// cellsText writes a quadtree as macrocell, since it may be small and yet have millions of cells.
func cellsText(cells *life.Universe) (string, error) {
	d, format := Document{Universe: cells}, ".mc"
	if cells.Engine() == life.Tiles && cells.Bytes() < maxEditText {
		format = d.Extension()
	}
	var text strings.Builder
	if err := d.Write(&text, format); err != nil {
		return "", err
	}
	if text.Len() > maxEditText {
		return "", ErrTooLarge
	}
	return text.String(), nil
}

func walksText(walks []pattern.Walk) string {
	var text strings.Builder
	for _, walk := range walks {
		for _, step := range walk {
			text.WriteString(step.String())
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func encodeEntries(entries ...entry) ([]byte, error) {
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	encoder.SetEscapeHTML(false)
	for _, each := range entries {
		if err := encoder.Encode(each); err != nil {
			return nil, err
		}
	}
	return compress(lines.Bytes()), nil
}

// packers are reused because each takes a megabyte, and a drawing may have hundreds of edits.
var packers = sync.Pool{New: func() any {
	packer, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	return packer
}}

func compress(text []byte) []byte {
	var data bytes.Buffer
	packer := packers.Get().(*gzip.Writer)
	defer packers.Put(packer)
	packer.Reset(&data)
	_, _ = packer.Write(text) // a buffer takes every write
	_ = packer.Close()
	return data.Bytes()
}
