// Package rewrite changes a script's syntax tree before gopher-lua compiles it. It replaces the forms
// that gopher-lua compiles wrongly with equal ones that it compiles rightly, and turns the operators
// that the sandbox must carry out itself into calls.
package rewrite

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"colony/core/message"
)

// Operator is a function of the sandbox that rewritten code calls.
type Operator int

// The operators, in the order in which a rewritten chunk takes them as its arguments.
const (
	Concat Operator = iota // (a, b) returns a .. b
	Modulo                 // (a, b) returns a % b
	Store                  // (t, k, v) does t[k] = v
	Append                 // (t, n, ...) stores the values after t[n], and returns t
	Count                  // (...) pays for its arguments and returns them
	Operators
)

// name is one that no script can spell.
func (o Operator) name() string { return fmt.Sprintf("(operator %d)", o) }

// Error is a fault in a script that the parser has accepted.
type Error struct {
	Line  int
	Cause *message.Text
}

func (e *Error) Error() string { return e.Cause.Error() }

// Names gives the line that first sets each name of a script.
type Names struct {
	Globals map[string]int // with each field of one as "name.field"
	Unused  map[string]int // global or local, and never read
}

// Chunk rewrites a script.
func Chunk(chunk []ast.Stmt) ([]ast.Stmt, Names, error) {
	s := survey{globals: map[string]int{}, set: map[string]int{}, reads: map[string]int{}}
	walk(chunk, s.enter, s.leave)
	if s.err != nil {
		return nil, Names{}, s.err
	}
	walk(chunk, nil, callOperator)
	walk(chunk, nil, correct)
	closeUpvalues(chunk)
	walk(chunk, nil, callStore) // last, when every assignment has one target

	prologue := &ast.LocalAssignStmt{Exprs: []ast.Expr{&ast.Comma3Expr{}}}
	for o := range Operators {
		prologue.Names = append(prologue.Names, o.name())
	}
	return slices.Insert(chunk, 0, ast.Stmt(prologue)), s.names(), nil
}

// correct mends the faults of the compiler that can be seen in one node.
func correct(n node) node {
	switch n := n.(type) {
	case *ast.AssignStmt:
		return correctAssignment(n)
	case *ast.LocalAssignStmt:
		correctLocal(n)
	case *ast.TableExpr:
		return correctConstructor(n)
	case *ast.LogicalOpExpr:
		n.Lhs = hideConstant(n.Lhs)
	case *ast.IfStmt:
		n.Condition = hideConstant(n.Condition)
	case *ast.WhileStmt:
		correctWhile(n)
	case *ast.RepeatStmt:
		n.Stmts = padLoop(n, n.Stmts)
	case *ast.GenericForStmt:
		return correctGenericFor(n)
	}
	return n
}

// node is a statement or an expression.
type node = ast.PositionHolder

// walk calls enter, which may be nil, before a node's children, and skips the node if that returns
// false. After them it replaces the node with the result of leave. It goes by reflection, so that no
// kind of node can be overlooked.
func walk(chunk []ast.Stmt, enter func(node) bool, leave func(node) node) {
	var visit func(reflect.Value)
	visit = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.Slice:
			for i := range v.Len() {
				visit(v.Index(i))
			}
		case reflect.Pointer:
			for i := 0; !v.IsNil() && i < v.Elem().NumField(); i++ {
				visit(v.Elem().Field(i))
			}
		case reflect.Interface:
			if n, ok := reflect.TypeAssert[node](v); ok && (enter == nil || enter(n)) {
				visit(v.Elem())
				v.Set(reflect.ValueOf(leave(n)))
			}
		}
	}
	visit(reflect.ValueOf(chunk))
}
