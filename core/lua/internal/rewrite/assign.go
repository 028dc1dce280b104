package rewrite

import (
	"fmt"
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// correctAssignment makes an assignment evaluate everything before it sets anything. The compiler
// builds a value in the very local that is to get it: a, b = b, a loses a, and a = f() and b keeps
// the old a. So this
//
//	t[k], a = x, y
//
// becomes
//
//	do local t1, k1 = t, k  local v1, v2 = x, y  a = v2  t1[k1] = v1 end
func correctAssignment(n *ast.AssignStmt) ast.Stmt {
	if len(n.Lhs) == 1 && len(n.Rhs) == 1 && isCompiledRightly(n.Lhs[0], n.Rhs[0]) {
		return n
	}
	result := block(n)
	keep := func(e ast.Expr) ast.Expr {
		temporary := fmt.Sprintf("(target %d)", len(result.Stmts))
		result.Stmts = append(result.Stmts, local(e, []string{temporary}, e))
		return name(e, temporary)
	}
	var values []string
	for i, target := range n.Lhs {
		if item, ok := target.(*ast.AttrGetExpr); ok {
			item.Object = keep(item.Object)
			if !isConstant(item.Key) {
				item.Key = keep(item.Key)
			}
		}
		values = append(values, fmt.Sprintf("(value %d)", i))
	}
	result.Stmts = append(result.Stmts, local(n, values, n.Rhs...))
	for i, target := range slices.Backward(n.Lhs) {
		store := &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{name(n, values[i])}}
		result.Stmts = append(result.Stmts, at(target, store))
	}
	return result
}

func isCompiledRightly(target, value ast.Expr) bool {
	if item, ok := target.(*ast.AttrGetExpr); ok {
		return !isConstant(item.Object) // ("text").x = 1 would store into the first local
	}
	switch value.(type) {
	case *ast.LogicalOpExpr:
		return false
	case *ast.FuncCallExpr, *ast.Comma3Expr:
		return isMultiple(value) // in brackets, they clear the locals that follow the target
	}
	return true
}

func isConstant(e ast.Expr) bool {
	_, ok := e.(ast.ConstExpr)
	return ok
}

// correctLocal keeps the f of local f = function … end out of that function's scope. The compiler
// treats it as local function f, unless there is a second value. The parser makes the same node of
// both, but gives only local function a last line.
func correctLocal(n *ast.LocalAssignStmt) {
	if len(n.Exprs) == 1 && n.LastLine() == 0 {
		if _, ok := n.Exprs[0].(*ast.FunctionExpr); ok {
			n.Exprs = append(n.Exprs, at(n, &ast.NilExpr{}))
		}
	}
}
