package rewrite

import (
	"fmt"
	"strconv"

	"github.com/yuin/gopher-lua/ast"

	"colony/core/lua/internal/numeral"
)

// maxNesting bounds the depth of the syntax tree, over which the compiler recurses.
const maxNesting = 400

// survey is the first pass. It checks the depth, reads the numerals and notes where globals are set.
type survey struct {
	globals     map[string]int
	depth, line int
	err         *Error
}

func (s *survey) enter(n node) bool {
	if s.err != nil {
		return false
	}
	s.line = max(s.line, n.Line())
	if s.depth++; s.depth > maxNesting {
		s.err = &Error{s.line, fmt.Sprintf("this is nested more than %d deep", maxNesting)}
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
			s.err = &Error{n.Line(), fmt.Sprintf("%.40q is not a number", n.Value)}
		}
		n.Value = strconv.FormatFloat(value, 'g', -1, 64)
	case *ast.FuncDefStmt:
		s.noteGlobal(n.Name.Func, n.Line())
	case *ast.AssignStmt:
		if table, ok := n.Rhs[0].(*ast.TableExpr); ok {
			for _, field := range table.Fields {
				s.noteGlobal(&ast.AttrGetExpr{Object: n.Lhs[0], Key: field.Key}, field.Value.Line())
			}
		}
		for _, target := range n.Lhs {
			s.noteGlobal(target, n.Line())
		}
	}
	return n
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
