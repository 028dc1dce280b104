package cmd

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"colony/app/internal/life/library"
)

func newListCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "list [WORD...]",
		Short:   "List the patterns of the library",
		Long:    "List the patterns that the other commands take by name, or those that match every word.",
		Example: "  colony life list\n  colony life list gun\n  colony life list hex --json",
		RunE: func(cmd *cobra.Command, words []string) error {
			entries := library.Search(strings.Join(words, " "), false)
			if len(entries) == 0 {
				return fmt.Errorf("no pattern matches %q", strings.Join(words, " "))
			}
			table, lines := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0), json.NewEncoder(cmd.OutOrStdout())
			for _, e := range entries {
				rule := e.Pattern().Universe.Rule().String()
				if !asJSON {
					fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", e.Slug(), rule, e.Behaviour(), cmp.Or(e.Credit(), "-"))
					continue
				}
				err := lines.Encode(struct {
					Name      string `json:"name"`
					Title     string `json:"title"`
					Rule      string `json:"rule"`
					Behaviour string `json:"behaviour"`
					Finder    string `json:"finder,omitzero"`
					Year      int    `json:"year,omitzero"`
				}{e.Slug(), e.Title(), rule, e.Behaviour(), e.Finder, e.Year})
				if err != nil {
					return err
				}
			}
			return table.Flush()
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, a line for each pattern")
	return cmd
}
