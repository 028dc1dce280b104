package rewrite

import "github.com/yuin/gopher-lua/ast"

// at gives a new node the lines of the one that it stands for, so that errors name them.
func at[N node](place node, n N) N {
	n.SetLine(place.Line())
	n.SetLastLine(place.LastLine())
	return n
}

func name(place node, text string) ast.Expr { return at(place, &ast.IdentExpr{Value: text}) }

func local(place node, names []string, values ...ast.Expr) ast.Stmt {
	return at(place, &ast.LocalAssignStmt{Names: names, Exprs: values})
}

func block(place node, stmts ...ast.Stmt) *ast.DoBlockStmt {
	return at(place, &ast.DoBlockStmt{Stmts: stmts})
}

// call returns a call of the operator that keeps all its results.
func call(o Operator, args ...ast.Expr) *ast.FuncCallExpr {
	return at(args[0], &ast.FuncCallExpr{Func: name(args[0], o.name()), Args: args})
}

// single cuts an expression down to one value, as brackets do.
func single(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		e.AdjustRet = true
	case *ast.Comma3Expr:
		e.AdjustRet = true
	}
	return e
}

// isMultiple reports whether an expression may have any number of values.
func isMultiple(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}
