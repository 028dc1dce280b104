package tomlfile

import (
	"errors"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

const (
	// maxDepth bounds the parts of a key.
	maxDepth = 16
	// maxOpeners bounds the dots and brackets before a syntax error, where the depth is not known.
	maxOpeners = 1000
)

type placeKind int

const (
	plainValue placeKind = iota
	inlineTable
	header
)

// span is a range of bytes in the text.
type span struct{ start, end int }

// place is where a key stands in the text.
type place struct {
	span  // of the value, or of a header's last name
	key   Key
	kind  placeKind
	line  int
	scope int    // how many parts of the key come from the enclosing header or inline table
	names []span // of the other parts
}

// outliner collects places in the order of the text.
type outliner struct {
	text     string
	at, line int // of the last key
	tooDeep  int
	places   []place
}

// outline returns the place of every key before the first mistake, or the first line that is nested too deep.
func outline(text string) (places []place, tooDeep int) {
	o := outliner{text: text, line: 1}
	var parser unstable.Parser
	var table Key
	parser.Reset(slices.Clip([]byte(text))) // the parser finds an offset from the capacity
	for o.tooDeep == 0 && parser.NextExpression() {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			o.walk(table, node)
		} else {
			table = o.add(nil, node).key
		}
	}
	if failure, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		at := parser.Shape(parser.Range(failure.Highlight)).Start
		read := text[o.at:max(o.at, at.Offset)]
		if strings.Count(read, ".")+strings.Count(read, "[")+strings.Count(read, "{") > maxOpeners {
			return nil, at.Line
		}
	}
	return o.places, o.tooDeep
}

// walk adds the pairs at and below a node.
func (o *outliner) walk(table Key, node *unstable.Node) {
	if node.Kind == unstable.KeyValue {
		table, node = o.add(table, node).key, node.Value()
	}
	for items := node.Children(); o.tooDeep == 0 && items.Next(); {
		o.walk(table, items.Node())
	}
}

// add notes the place of a header or a pair.
func (o *outliner) add(table Key, node *unstable.Node) place {
	p := place{key: slices.Clone(table), kind: header, scope: len(table)}
	for parts := node.Key(); parts.Next(); {
		p.span = spanOf(parts.Node())
		p.key, p.names = append(p.key, string(parts.Node().Data)), append(p.names, p.span)
	}
	o.line += strings.Count(o.text[o.at:p.start], "\n")
	o.at, p.line = p.start, o.line
	if len(p.key) > maxDepth {
		o.tooDeep = p.line
	}
	if node.Kind == unstable.KeyValue {
		end := spanOf(node).end
		p.kind, p.span = plainValue, span{end - len(strings.TrimLeft(o.text[p.end:end], " \t=")), end}
		if node.Value().Kind == unstable.InlineTable {
			p.kind = inlineTable
		}
	}
	o.places = append(o.places, p)
	return p
}

func spanOf(node *unstable.Node) span {
	return span{int(node.Raw.Offset), int(node.Raw.Offset + node.Raw.Length)}
}
