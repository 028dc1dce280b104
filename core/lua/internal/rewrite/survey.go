package rewrite

import (
	"cmp"
	"maps"
	"strconv"

	"github.com/yuin/gopher-lua/ast"

	"colony/core/lua/internal/numeral"
	"colony/core/message"
)

// maxNesting bounds the depth of the syntax tree, over which the compiler recurses.
const maxNesting = 400

// survey is the first pass. It checks the depth, reads the numerals and notes where names are set.
type survey struct {
	globals, set map[string]int // lines
	reads        map[string]int // counts, in any scope
	depth, line  int
	err          *Error
}

func (s *survey) enter(n node) bool {
	if s.err != nil {
		return false
	}
	s.line = max(s.line, n.Line())
	s.depth++
	if s.depth > maxNesting {
		s.err = &Error{s.line, message.New("this is nested more than %d deep", maxNesting)}
	}
	return true
}

func (s *survey) leave(n node) node {
	s.depth--
	switch n := n.(type) {
	case *ast.NumberExpr:
		// The compiler reads 0010 as octal, and 1e999 and 1e as NaN.
		value, ok := numeral.Parse(n.Value)
		if !ok {
			s.err = &Error{n.Line(), message.New("%.40q is not a number", n.Value)}
		}
		n.Value = strconv.FormatFloat(value, 'g', -1, 64)
	case *ast.IdentExpr:
		s.reads[n.Value]++
	case *ast.StringExpr: // it may be a key of _G
		s.reads[n.Value]++
	case *ast.LocalAssignStmt:
		for i := 0; s.depth == 0 && i < len(n.Names); i++ {
			s.set[n.Names[i]] = cmp.Or(s.set[n.Names[i]], n.Line())
		}
	case *ast.FuncDefStmt:
		s.noteTarget(n.Name.Func, n.Line())
		s.noteGlobal(n.Name.Func, n.Line())
	case *ast.AssignStmt:
		if table, ok := n.Rhs[0].(*ast.TableExpr); ok {
			for _, field := range table.Fields {
				s.noteGlobal(&ast.AttrGetExpr{Object: n.Lhs[0], Key: field.Key}, field.Value.Line())
			}
		}
		for _, target := range n.Lhs {
			s.noteTarget(target, n.Line())
			s.noteGlobal(target, n.Line())
		}
	}
	return n
}

// noteTarget takes back the read that a name was counted as, since it is set.
func (s *survey) noteTarget(target ast.Expr, line int) {
	if name, ok := target.(*ast.IdentExpr); ok {
		s.reads[name.Value]--
		s.set[name.Value] = cmp.Or(s.set[name.Value], line)
	}
}

func (s *survey) names() Names {
	maps.DeleteFunc(s.set, func(name string, _ int) bool { return s.reads[name] > 0 })
	return Names{Globals: s.globals, Unused: s.set}
}

// noteGlobal remembers the first line that sets a name, or a field of it as "name.field".
func (s *survey) noteGlobal(target ast.Expr, line int) {
	suffix := ""
	if item, ok := target.(*ast.AttrGetExpr); ok {
		if key, ok := item.Key.(*ast.StringExpr); ok {
			s.noteGlobal(item.Object, line)
			target, suffix = item.Object, "."+key.Value
		}
	}
	if name, ok := target.(*ast.IdentExpr); ok && s.globals[name.Value+suffix] == 0 {
		s.globals[name.Value+suffix] = line
	}
}
