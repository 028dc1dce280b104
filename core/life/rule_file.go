package life

import (
	"errors"
	"fmt"
	"image/color"

	"colony/core/life/internal/kernel"
	"colony/core/life/internal/rulefile"
	"colony/internal/textenc"
)

// MaxRuleFile is the size in bytes of the largest .rule file.
const MaxRuleFile = 16 << 20

var errRuleFileTooLarge = fmt.Errorf("a rule file can have at most %d MiB", MaxRuleFile>>20)

// ParseRuleFile reads one of Golly's .rule files: its first @TABLE or @TREE, its @COLORS and its
// @NAMES. Patterns name the rule as its file is named, so name is that without the extension.
// It reads the older .table and .tree files too, which are such a section without its heading.
func ParseRuleFile(name, text string) (*Rule, error) {
	if len(text) > MaxRuleFile {
		return nil, errRuleFileTooLarge
	}
	decoded := textenc.Decode(text)
	file, err := rulefile.Parse(decoded)
	if err != nil {
		return nil, err
	}
	if file.Heading != "" {
		text = fmt.Sprintf("@RULE %s\n%s\n%s", safeName(name), file.Heading, decoded)
		if len(text) > MaxRuleFile {
			return nil, errRuleFileTooLarge
		}
	}
	tree := file.Tree
	if tree.Next(new([9]uint8)) != 0 {
		return nil, errors.New("an empty cell with empty neighbours must stay empty")
	}
	rule := &Rule{
		name: safeName(name), states: tree.States, tree: tree, kernel: kernel.FromTree(tree),
		file: file, fileText: text,
	}
	switch cells := len(tree.Places); {
	case cells <= 5:
		rule.hood = VonNeumann
	case cells == 7, tree.Sees()&^kernel.Self == kernel.Hexagonal: // a tree has no other way to say so
		rule.hood = Hexagonal
	}
	if tree.States == 2 {
		rule.alive = kernel.MapOf(func(cells int) bool {
			var square [9]uint8
			for place := range square {
				square[place] = uint8(cells >> place & 1)
			}
			return tree.Next(&square) == 1
		})
		rule.tree, rule.kernel = nil, kernel.New(rule.alive, 2)
	}
	return rule, nil
}

// File returns the text that [ParseRuleFile] made the rule from, or "" for any other rule. That of
// a .table or a .tree file has the headings that make it a .rule file.
func (r *Rule) File() string { return r.fileText }

// HasColours reports whether the rule comes from a file that gives any.
func (r *Rule) HasColours() bool { return r.file != nil && len(r.file.Colours) > 0 }

// Colour returns the colour that a rule file gives a state.
func (r *Rule) Colour(state uint8) (colour color.RGBA, ok bool) {
	if r.file != nil {
		colour, ok = r.file.Colours[state]
	}
	return colour, ok
}

// StateName returns what a rule file calls a state, or "".
func (r *Rule) StateName(state uint8) string {
	if r.file == nil {
		return ""
	}
	return r.file.Names[state]
}
