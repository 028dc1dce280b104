package cmd

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	"colony/core/life"
	"colony/core/pattern"
)

const (
	soupName     = "soup"
	soupSide     = 64
	maxSoupCells = 1 << 28
)

func addSoupFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Uint64("seed", 1, "the seed `N` of the soup")
	flags.String("size", "", "the size of the soup, `WxH` or one side (default 64, or all of a bounded grid)")
	flags.Float64("density", 0.5, "the `SHARE` of the soup that is alive, from 0 to 1")
}

// soupFlagIn returns the name of a flag for soups that the command was given, or "".
func soupFlagIn(cmd *cobra.Command) string {
	for _, name := range []string{"seed", "size", "density"} {
		if cmd.Flag(name).Changed {
			return name
		}
	}
	return ""
}

// soupOf makes the random field that the flags describe. The rule may be nil.
func soupOf(cmd *cobra.Command, rule *life.Rule) (*pattern.Pattern, error) {
	if rule == nil {
		rule = life.Conway()
	}
	seed, seedErr := cmd.Flags().GetUint64("seed")
	density, densityErr := cmd.Flags().GetFloat64("density")
	if err := errors.Join(seedErr, densityErr); err != nil {
		return nil, err
	}
	if !(density >= 0 && density <= 1) { // NaN fails too
		return nil, cmdutil.UsageErrorf("--density must be from 0 to 1, such as 0.35")
	}
	area, err := soupArea(cmd.Flag("size").Value.String(), rule)
	if err != nil {
		return nil, err
	}
	// Scripts rely on a seed giving the same soup for ever, so only the generator's own output is used.
	u, random := life.New(rule), rand.NewPCG(seed, 0)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x += 64 {
			var cells uint64
			for i := range min(area.Max.X-x, 64) {
				if float64(random.Uint64()>>11) < density*(1<<53) {
					cells |= 1 << i
				}
			}
			if err := u.SetRow(life.Point{X: x, Y: y}, cells, 1); err != nil {
				return nil, err
			}
		}
	}
	name := fmt.Sprintf("soup --seed %d --size %dx%d --density %v", seed, area.Width(), area.Height(), density)
	return &pattern.Pattern{Universe: u, Name: name}, nil
}

// soupArea returns the cells of a soup: from 0,0, or in the middle of a bounded grid.
func soupArea(size string, rule *life.Rule) (life.Rect, error) {
	grid, bounded := rule.Grid()
	sides := [2]int64{grid.Width(), grid.Height()}
	for i, side := range sides {
		if side >= life.Reach {
			sides[i] = soupSide
		}
	}
	if size != "" {
		width, height, both := strings.Cut(strings.NewReplacer("×", "x", ",", "x").Replace(strings.ToLower(size)), "x")
		if !both {
			height = width
		}
		for i, text := range []string{width, height} {
			var err error
			if sides[i], err = strconv.ParseInt(text, 10, 32); err != nil || sides[i] < 1 {
				return life.Rect{}, cmdutil.UsageErrorf("--size must be one or two whole numbers, such as 64 or 80x25")
			}
		}
	}
	if max(sides[0], 64)*max(sides[1], 64) > maxSoupCells {
		return life.Rect{}, cmdutil.UsageErrorf("a soup can have at most %d cells: give a smaller --size", maxSoupCells)
	}
	var corner life.Point
	if bounded {
		corner = life.Point{X: -(sides[0] / 2), Y: -(sides[1] / 2)}
	}
	area := life.Rect{Min: corner, Max: corner.Add(life.Point{X: sides[0], Y: sides[1]})}
	if grid.Union(area) != grid {
		return life.Rect{}, cmdutil.UsageErrorf("a soup of %dx%d does not fit in the grid of %v", sides[0], sides[1],
			rule)
	}
	return area, nil
}
