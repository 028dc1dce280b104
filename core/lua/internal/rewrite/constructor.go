package rewrite

import (
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

const (
	batch      = 50  // items of a constructor that one instruction stores
	maxBatches = 511 // that such an instruction can number
)

// correctConstructor mends three faults of the compiler: {1, x = f()} gains an item, a key or a call
// straight after a full batch overwrites that batch, and batches past the last number are misplaced.
// For the last two, the items from the end of the batch onward get explicit keys.
func correctConstructor(table *ast.TableExpr) ast.Expr {
	items, explicit := 0, false
	for i, field := range table.Fields {
		switch {
		case field.Key != nil:
			single(field.Value)
		case endsInMultiple(table, i):
			if explicit {
				table.Fields = table.Fields[:i]
				return single(call(Append, table, index(table, items), field.Value))
			}
		default:
			items++
			if items%batch == 0 && i+1 < len(table.Fields) {
				explicit = explicit || table.Fields[i+1].Key != nil || endsInMultiple(table, i+1) ||
					items == batch*maxBatches
			}
			if explicit {
				field.Key, field.Value = index(field.Value, items), single(field.Value)
			}
		}
	}
	return table
}

// endsInMultiple reports whether field i is the last, and has any number of values.
func endsInMultiple(table *ast.TableExpr, i int) bool {
	return i == len(table.Fields)-1 && isMultiple(table.Fields[i].Value)
}

func index(place node, i int) ast.Expr { return at(place, &ast.NumberExpr{Value: strconv.Itoa(i)}) }
