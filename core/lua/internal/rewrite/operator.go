package rewrite

import (
	"math/bits"
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// callOperator replaces the instructions that give a wrong result, or whose cost the meter cannot see:
//
//	a .. b       Concat(a, b)       doubles a string in one instruction, and writes 17 digits
//	a % b        Modulo(a, b)       is not a - floor(a/b)*b for fractions, infinity and zero
//	{[k] = v}    {[Count(k)] = v}   fills a list with nil up to k
//	{f()}        {Count(f())}       copies any number of values
//	return f()   return Count(f())  hides its depth and its line, being a tail call
func callOperator(n node) node {
	switch n := n.(type) {
	case *ast.StringConcatOpExpr:
		return single(call(Concat, n.Lhs, single(n.Rhs)))
	case *ast.ArithmeticOpExpr:
		if n.Operator == "%" && !isPowerOfTwo(n.Rhs) {
			return single(call(Modulo, n.Lhs, single(n.Rhs)))
		}
	case *ast.TableExpr:
		return countFields(n)
	case *ast.ReturnStmt:
		if len(n.Exprs) == 1 && isMultiple(n.Exprs[0]) {
			n.Exprs[0] = call(Count, n.Exprs[0])
		}
	}
	return n
}

// isPowerOfTwo reports whether a divisor is a whole constant for which the instruction is right.
func isPowerOfTwo(divisor ast.Expr) bool {
	constant, ok := divisor.(*ast.NumberExpr)
	if !ok {
		return false
	}
	n, err := strconv.ParseUint(constant.Value, 10, 16)
	return err == nil && bits.OnesCount64(n) == 1
}

func countFields(table *ast.TableExpr) ast.Expr {
	counted := 0
	for i, field := range table.Fields {
		if field.Key != nil && !isCheapKey(field.Key) {
			field.Key = single(call(Count, single(field.Key)))
			counted++
		} else if field.Key == nil && i == len(table.Fields)-1 && isMultiple(field.Value) {
			field.Value = call(Count, field.Value)
		}
	}
	if counted > 1 { // the keys may cross the end of the interpreter's list, which Append looks for
		return single(call(Append, table, index(table, 0)))
	}
	return table
}

// callStore turns t[k] = v into Store(t, k, v), since the instruction fills a list with nil up to k.
func callStore(n node) node {
	if assignment, ok := n.(*ast.AssignStmt); ok {
		if item, ok := assignment.Lhs[0].(*ast.AttrGetExpr); ok && !isCheapKey(item.Key) {
			return at(n, &ast.FuncCallStmt{Expr: call(Store, item.Object, item.Key, single(assignment.Rhs[0]))})
		}
	}
	return n
}

// isCheapKey reports whether a key is a constant that cannot make a list much longer.
func isCheapKey(key ast.Expr) bool {
	switch key := key.(type) {
	case *ast.StringExpr:
		return true
	case *ast.NumberExpr:
		_, err := strconv.ParseUint(key.Value, 10, 8)
		return err == nil
	}
	return false
}
