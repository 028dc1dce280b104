package rewrite

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// The compiler sends a jump astray if it goes back to another jump, so no loop may start with one.
// A jump comes first in a break, and in the test of a constant.

// hideConstant makes a constant that is to be tested into the result of a call.
func hideConstant(e ast.Expr) ast.Expr {
	if not, ok := e.(*ast.UnaryNotOpExpr); ok {
		not.Expr = hideConstant(not.Expr)
	} else if isConstant(e) {
		return single(call(Count, e))
	}
	return e
}

// padLoop puts an instruction that does nothing before a body that may start with a jump.
func padLoop(loop node, body []ast.Stmt) []ast.Stmt {
	if !mayStartWithJump(body) {
		return body
	}
	return slices.Insert(body, 0, local(loop, []string{"(padding)"}))
}

func mayStartWithJump(body []ast.Stmt) bool {
	if len(body) == 0 {
		return true
	}
	switch first := body[0].(type) {
	case *ast.DoBlockStmt:
		return mayStartWithJump(first.Stmts)
	case *ast.BreakStmt, *ast.LabelStmt:
		return true
	}
	return false
}

func correctWhile(loop *ast.WhileStmt) {
	if _, endless := loop.Condition.(*ast.TrueExpr); endless { // common, and its test costs nothing
		loop.Stmts = padLoop(loop, loop.Stmts)
	} else {
		loop.Condition = hideConstant(loop.Condition)
	}
}

// correctGenericFor also evaluates the function, state and control beforehand. The compiler leaves
// stale values in those that are missing, and overwrites the function in for x in f()(y).
func correctGenericFor(loop *ast.GenericForStmt) ast.Stmt {
	loop.Stmts = padLoop(loop, loop.Stmts)
	if first, ok := loop.Exprs[0].(*ast.FuncCallExpr); ok && len(loop.Exprs) == 1 && isMultiple(first) {
		if _, plain := first.Func.(*ast.IdentExpr); plain { // as in ipairs(t), which is compiled rightly
			return loop
		}
	}
	names := []string{"(function)", "(state)", "(control)"}
	values := local(loop, names, loop.Exprs...)
	loop.Exprs = []ast.Expr{name(loop, names[0]), name(loop, names[1]), name(loop, names[2])}
	return block(loop, values, loop)
}
