package cmd

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	"colony/core/life"
	"colony/core/pattern"
)

// inspection is what "life inspect" prints, in the user's coordinates.
type inspection struct {
	Colony     [][]int64 `json:"colony"`
	Areal      [][]int64 `json:"areal"`
	Next       [][]int64 `json:"next"`
	Neighbours [][]int64 `json:"neighbours,omitzero"`
}

func newInspectCommand() *cobra.Command {
	var cell cellFlag
	var asJSON, cubes bool
	cmd := &cobra.Command{
		Use:   "inspect FILE",
		Short: "List a colony, its areal and its next generation",
		Long: `List the living cells (the colony), the empty cells that touch them (the areal), and the cells of
the next generation. With --cell, list that cell's living neighbours too.

Each list is sorted by x, then y. A list of pairs counts y upward, and other files count it downward.
Hexes are given in cube coordinates if the file or --cell has them, or with --cube.`,
		Example: `  echo '{ (2,2), (3,2), (4,2), (4,3), (3,4) }' | colony life inspect - --cell 3,2
  echo '{(1,-1,0), (0,1,-1)}' | colony life inspect - --cell 0,0,0`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			p, err := readPattern(cmd, args[0])
			if err != nil {
				return err
			}
			cubes = cubes || p.Format == pattern.Cubes || len(cell) == 3
			if rule := p.Universe.Rule(); cubes && rule.Neighbourhood() != life.Hexagonal {
				return fmt.Errorf("cube coordinates name hexes, and %v is not a rule on hexes", rule)
			}
			step, err := p.Universe.Inspect(cmd.Context())
			if err != nil {
				return err
			}
			n := cellNotation{cubes, p.YUp()}
			found := inspection{Colony: n.list(step.Colony), Areal: n.list(step.Areal), Next: n.list(step.Next)}
			if cell != nil {
				at, err := n.point(cell)
				if err != nil {
					return err
				}
				found.Neighbours = n.list(p.Universe.LivingNeighbours(at))
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(found)
			}
			return found.print(cmd.OutOrStdout(), &cell)
		},
	}
	cmd.Flags().Var(&cell, "cell", "also list the living neighbours of this cell")
	cmd.Flags().BoolVar(&cubes, "cube", false, "give hexes in cube coordinates")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

// cellNotation is the way in which the user names cells.
type cellNotation struct{ cubes, yUp bool }

// list returns cells sorted. It never returns nil.
func (n cellNotation) list(cells []life.Point) [][]int64 {
	named := make([][]int64, len(cells))
	for i, cell := range cells {
		switch cube := pattern.CubeOf(cell); {
		case n.cubes:
			named[i] = cube[:]
		case n.yUp:
			named[i] = []int64{cell.X, -cell.Y}
		default:
			named[i] = []int64{cell.X, cell.Y}
		}
	}
	slices.SortFunc(named, slices.Compare)
	return named
}

func (n cellNotation) point(cell cellFlag) (life.Point, error) {
	switch {
	case len(cell) == 3:
		return pattern.Cube(cell).Point()
	case n.cubes:
		return life.Point{}, cmdutil.UsageErrorf("in cube coordinates --cell needs three numbers, such as 1,-1,0")
	case n.yUp:
		return life.Point{X: cell[0], Y: -cell[1]}, nil
	}
	return life.Point{X: cell[0], Y: cell[1]}, nil
}

func (found inspection) print(w io.Writer, cell *cellFlag) error {
	out := bufio.NewWriter(w)
	list := func(title string, pairs [][]int64) {
		fmt.Fprintf(out, "%s [%d]:", title, len(pairs))
		for _, pair := range pairs {
			fmt.Fprintf(out, " (%s)", joined(pair))
		}
		fmt.Fprintln(out)
	}
	list("colony", found.Colony)
	if *cell != nil {
		list("living neighbours of ("+cell.String()+")", found.Neighbours)
	}
	list("areal", found.Areal)
	list("next generation", found.Next)
	return out.Flush()
}
