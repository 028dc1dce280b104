package lua

import (
	"reflect"
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// maxNesting bounds the depth of the syntax tree, over which the compiler recurses.
const maxNesting = 400

// The locals through which rewritten code calls the sandbox. No script can spell these names.
const (
	concatName = "(concat)"
	countName  = "(count)"
)

// rewriter changes the operations whose cost the meter could not otherwise see:
//
//	a .. b       (concat)(a, b)       doubles a string in one instruction
//	t[k] = v     t[(count)(k)] = v    fills a list with nil up to k
//	{f()}        {(count)(f())}       copies any number of values
//	return f()   return (count)(f())  hides its depth and its line, being a tail call
type rewriter struct {
	globals     map[string]int
	depth, line int
	tooDeep     bool
}

// chunk returns the script, which now expects the two functions as its arguments.
func (r *rewriter) chunk(chunk []ast.Stmt) []ast.Stmt {
	r.walk(reflect.ValueOf(chunk))
	prologue := &ast.LocalAssignStmt{Names: []string{concatName, countName}, Exprs: []ast.Expr{&ast.Comma3Expr{}}}
	return slices.Insert(chunk, 0, ast.Stmt(prologue))
}

// walk visits the tree by reflection, so that no kind of node can be overlooked.
func (r *rewriter) walk(v reflect.Value) {
	switch v.Kind() {
	case reflect.Slice:
		for i := range v.Len() {
			r.walk(v.Index(i))
		}
	case reflect.Pointer:
		if !v.IsNil() {
			for _, field := range v.Elem().Fields() {
				r.walk(field)
			}
		}
	case reflect.Interface:
		node, ok := reflect.TypeAssert[ast.PositionHolder](v)
		if !ok || r.tooDeep {
			return
		}
		r.line = max(r.line, node.Line())
		r.depth++
		r.tooDeep = r.depth > maxNesting
		r.walk(v.Elem())
		r.depth--
		v.Set(reflect.ValueOf(r.rewrite(node)))
	}
}

func (r *rewriter) rewrite(node ast.PositionHolder) ast.PositionHolder {
	switch node := node.(type) {
	case *ast.StringConcatOpExpr:
		concat := call(concatName, node.Lhs, node.Rhs)
		concat.AdjustRet = true
		return concat
	case *ast.FuncDefStmt:
		r.noteGlobal(node.Name.Func, node.Line())
	case *ast.AssignStmt:
		r.assignment(node)
	case *ast.TableExpr:
		for _, field := range node.Fields {
			if field.Key != nil {
				field.Key = countKey(field.Key)
			} else {
				field.Value = countValues(field.Value)
			}
		}
	case *ast.ReturnStmt:
		if len(node.Exprs) == 1 {
			node.Exprs[0] = countValues(node.Exprs[0])
		}
	}
	return node
}

func (r *rewriter) assignment(node *ast.AssignStmt) {
	if table, ok := node.Rhs[0].(*ast.TableExpr); ok {
		for _, field := range table.Fields {
			r.noteGlobal(&ast.AttrGetExpr{Object: node.Lhs[0], Key: field.Key}, field.Value.Line())
		}
	}
	for _, target := range node.Lhs {
		r.noteGlobal(target, node.Line())
		if item, ok := target.(*ast.AttrGetExpr); ok {
			item.Key = countKey(item.Key)
		}
	}
	// The compiler sets a too early in a, b = b, a, and in a = (f(a)) where a is the last parameter.
	// It is right about values that come from a plain call.
	if only, isCall := node.Rhs[0].(*ast.FuncCallExpr); len(node.Lhs) > 1 || len(node.Rhs) > 1 {
		node.Rhs = []ast.Expr{call(countName, node.Rhs...)}
	} else if isCall {
		only.AdjustRet = false
	}
}

// noteGlobal remembers the first line that sets a name, or a field of it as "name.field".
func (r *rewriter) noteGlobal(target ast.Expr, line int) {
	suffix := ""
	if item, ok := target.(*ast.AttrGetExpr); ok {
		if key, ok := item.Key.(*ast.StringExpr); ok {
			r.noteGlobal(item.Object, line)
			target, suffix = item.Object, "."+key.Value
		}
	}
	if name, ok := target.(*ast.IdentExpr); ok && r.globals[name.Value+suffix] == 0 {
		r.globals[name.Value+suffix] = line
	}
}

func countKey(key ast.Expr) ast.Expr {
	if _, ok := key.(*ast.StringExpr); ok {
		return key
	}
	counted := call(countName, key)
	counted.AdjustRet = true
	return counted
}

// countValues wraps an expression that may have many values.
func countValues(e ast.Expr) ast.Expr {
	switch many := e.(type) {
	case *ast.FuncCallExpr:
		if !many.AdjustRet {
			return call(countName, e)
		}
	case *ast.Comma3Expr:
		return call(countName, e)
	}
	return e
}

func call(name string, args ...ast.Expr) *ast.FuncCallExpr {
	function := &ast.IdentExpr{Value: name}
	c := &ast.FuncCallExpr{Func: function, Args: args}
	for _, node := range []ast.Expr{function, c} {
		node.SetLine(args[0].Line())
		node.SetLastLine(args[0].LastLine())
	}
	return c
}
