package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"colony/core/life"
)

// inspection is what "life inspect" prints, in the user's coordinates.
type inspection struct {
	Colony     [][2]int64 `json:"colony"`
	Areal      [][2]int64 `json:"areal"`
	Next       [][2]int64 `json:"next"`
	Neighbours [][2]int64 `json:"neighbours,omitzero"`
}

func newLifeInspectCommand() *cobra.Command {
	var cell cellFlag
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "inspect FILE",
		Short: "List a colony, its areal and its next generation",
		Long: `List the living cells (the colony), the empty cells that touch them (the areal), and the cells of
the next generation. With --cell, list that cell's living neighbours too.

Each list is sorted by x, then y. A list of pairs counts y upward, and other files count it downward.`,
		Example: `  echo '{ (2,2), (3,2), (4,2), (4,3), (3,4) }' | colony life inspect - --cell 3,2`,
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			p, err := readPattern(cmd, args[0])
			if err != nil {
				return err
			}
			step, err := p.Universe.Inspect(cmd.Context())
			if err != nil {
				return err
			}
			sign := int64(1)
			if p.YUp() {
				sign = -1
			}
			found := inspection{Colony: asPairs(step.Colony, sign), Areal: asPairs(step.Areal, sign), Next: asPairs(step.Next, sign)}
			if cell.given {
				found.Neighbours = asPairs(p.Universe.LivingNeighbours(life.Point{X: cell.X, Y: sign * cell.Y}), sign)
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(found)
			}
			return found.print(cmd.OutOrStdout(), &cell)
		},
	}
	cmd.Flags().Var(&cell, "cell", "also list the living neighbours of this cell")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

// asPairs returns cells sorted, with each y multiplied by sign. It never returns nil.
func asPairs(cells []life.Point, sign int64) [][2]int64 {
	pairs := make([][2]int64, len(cells))
	for i, cell := range cells {
		pairs[i] = [2]int64{cell.X, sign * cell.Y}
	}
	slices.SortFunc(pairs, func(a, b [2]int64) int { return slices.Compare(a[:], b[:]) })
	return pairs
}

func (found inspection) print(w io.Writer, cell *cellFlag) error {
	out := bufio.NewWriter(w)
	list := func(title string, pairs [][2]int64) {
		fmt.Fprintf(out, "%s [%d]:", title, len(pairs))
		for _, pair := range pairs {
			fmt.Fprintf(out, " (%d,%d)", pair[0], pair[1])
		}
		fmt.Fprintln(out)
	}
	list("colony", found.Colony)
	if cell.given {
		list("living neighbours of ("+cell.String()+")", found.Neighbours)
	}
	list("areal", found.Areal)
	list("next generation", found.Next)
	return out.Flush()
}
