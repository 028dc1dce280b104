package cmd

import (
	"encoding/json"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/life/census"
	"colony/core/life"
)

func newIdentifyCommand() *cobra.Command {
	gens := generations(life.DefaultIdentifyLimit)
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "identify FILE",
		Short: "Say what a pattern is, or what it becomes",
		Long: `Run a pattern until it repeats, and print its kind (still life, oscillator, spaceship or
dies), its period, how far it moves in one period, and its apgcode.

A pattern that only settles later is named for what it becomes, and "after" says when.

One that never repeats as a whole is of the kind "settles", with a "census" of its objects, or is a
gun, a rake or a puffer, with what it "emits". The kind is "unknown" where none of this was found.`,
		Example: "  colony life identify r-pentomino\n  echo xp15_4r4z4r4 | colony life identify - --json",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !gens.IsInt64() || gens.Int64() > math.MaxInt32 {
				return cmdutil.UsageErrorf("--gens can be at most %d here", math.MaxInt32)
			}
			p, err := readPattern(cmd, args[0])
			if err != nil {
				return err
			}
			id, err := census.Identify(cmd.Context(), p.Universe, int(gens.Int64()))
			if err != nil {
				return err
			}
			if p.YUp() {
				id = id.WithYUp()
			}
			if !asJSON {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), describeFate(id.Identity, id.Fate, p.Universe.Rule()))
				return err
			}
			return json.NewEncoder(cmd.OutOrStdout()).Encode(struct {
				Kind    life.Kind `json:"kind"`
				Period  int       `json:"period"`
				DX      int64     `json:"dx"`
				DY      int64     `json:"dy"`
				After   int       `json:"after"`
				Apgcode string    `json:"apgcode"`
				fateJSON
			}{id.Kind, id.Period, id.DX, id.DY, id.After, id.Apgcode, fateAsJSON(id.Fate)})
		},
	}
	cmd.Flags().Var(gens, "gens", "give up after so many generations, or sooner on a large pattern")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func describeIdentity(id life.Identity) string {
	text := string(id.Kind)
	switch id.Kind {
	case life.Unknown:
		return fmt.Sprintf("unknown: no repeat was seen by generation %d", id.After)
	case life.Dies:
		return fmt.Sprintf("dies at generation %d", id.After)
	case life.Oscillator:
		text += fmt.Sprintf(", period %d", id.Period)
	case life.Spaceship:
		text += fmt.Sprintf(", period %d, moves (%d,%d)", id.Period, id.DX, id.DY)
	}
	if id.After > 0 {
		text += fmt.Sprintf(", from generation %d", id.After)
	}
	if id.Apgcode != "" {
		text += ", apgcode " + id.Apgcode
	}
	return text
}
