package rewrite

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// closer corrects which upvalues a jump closes. The compiler's break leaves open those of the blocks
// inside the loop, and its goto closes all of the function's. It is right about a block that has a
// captured local of its own, so the loop or the goto is put in such a block.
type closer struct {
	tally         // so far
	loops []tally // at the start of each open loop
	gotos []*ast.DoBlockStmt
}

type tally struct{ closures, breaks int }

// closeUpvalues corrects the body of a function, and those of the functions inside it.
func closeUpvalues(body []ast.Stmt) {
	var c closer
	walk(body, c.enter, c.leave)
	if c.closures > 0 {
		for _, jump := range c.gotos {
			jump.Stmts = slices.Insert(jump.Stmts, 0, capturedLocal(jump))
		}
	}
}

func (c *closer) enter(n node) bool {
	switch n := n.(type) {
	case *ast.FunctionExpr:
		c.closures++
		closeUpvalues(n.Stmts)
		return false
	case *ast.FuncDefStmt:
		return c.enter(n.Func)
	case *ast.WhileStmt, *ast.RepeatStmt, *ast.NumberForStmt, *ast.GenericForStmt:
		c.loops = append(c.loops, c.tally)
	}
	return true
}

func (c *closer) leave(n node) node {
	switch n := n.(type) {
	case *ast.BreakStmt:
		c.breaks++
	case *ast.GotoStmt:
		jump := block(n, n)
		c.gotos = append(c.gotos, jump)
		return jump
	case *ast.WhileStmt, *ast.RepeatStmt, *ast.NumberForStmt, *ast.GenericForStmt:
		before := c.loops[len(c.loops)-1]
		c.loops = c.loops[:len(c.loops)-1]
		if c.closures > before.closures && c.breaks > before.breaks {
			return block(n, capturedLocal(n), n.(ast.Stmt))
		}
	}
	return n
}

// capturedLocal returns: local function f() return f end.
func capturedLocal(place node) ast.Stmt {
	const f = "(captured)"
	body := []ast.Stmt{at(place, &ast.ReturnStmt{Exprs: []ast.Expr{name(place, f)}})}
	return local(place, []string{f}, at(place, &ast.FunctionExpr{ParList: &ast.ParList{}, Stmts: body}))
}
