package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/user/config"
	"colony/core/lua"
	"colony/scripts"
)

func newScriptCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "script",
		Short: "List, copy and check Lua scripts",
		Long: `Lua scripts change how the computer plays, change the rules of the game, or are rules of Life.

Wherever a script is wanted, give its path, or the name of a built-in one or of one in the scripts
folder beside your settings.`,
		Example: "  colony script list\n  colony script copy hunter mine\n  colony script check mine",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	definitions := &cobra.Command{
		Use:   "definitions",
		Short: "Print the API for the Lua language server",
		Long: "Print the definitions of the API. " +
			"With them beside a script, an editor with LuaLS completes and checks it.",
		Example: "  colony script definitions > colony.lua",
		Args:    cobra.NoArgs,
		Run:     func(cmd *cobra.Command, _ []string) { fmt.Fprint(cmd.OutOrStdout(), scripts.Definitions) },
	}
	cmd.AddCommand(newScriptCheckCommand(), newScriptListCommand(), newScriptShowCommand(), newScriptCopyCommand())
	cmd.AddCommand(definitions)
	return cmd
}

func newScriptCheckCommand() *cobra.Command {
	var rules string
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Load a script and try its hooks",
		Long: `Load a script and try its hooks: a player's or a variant's throughout a few random games, and a
Life rule's on every neighbourhood. Show what it printed, and exit with 1 if it fails.`,
		Example: "  colony script check mine.lua\n  colony script check mine.lua --rules players=3",
		Args:    cobra.MinimumNArgs(1),
		RunE: cmdutil.WithConfig(func(cmd *cobra.Command, cfg *config.Config, names []string) error {
			var errs []error
			for _, name := range names {
				errs = append(errs, checkScript(cmd, cfg, name, rules))
			}
			return errors.Join(errs...)
		}),
	}
	cmd.Flags().StringVar(&rules, "rules", "",
		"the `RULES` of the games: a preset, settings such as players=3, or both")
	return cmd
}

func checkScript(cmd *cobra.Command, cfg *config.Config, name, rules string) error {
	source, err := cfg.Script(name)
	if err != nil {
		return err
	}
	printed, err := cfg.CheckScript(cmd.Context(), source, rules)
	for _, line := range printed {
		fmt.Fprintln(cmd.OutOrStdout(), "print:", line)
	}
	if err == nil {
		fmt.Fprintf(cmd.OutOrStdout(), "%s: ok (%v)\n", source.Name, source.Kind())
	}
	return err
}

func newScriptListCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "list",
		Short:   "List your scripts and the built-in ones",
		Long:    "List your scripts and the built-in ones, with what each is for and its first comment.",
		Example: "  colony script list",
		Args:    cobra.NoArgs,
		RunE: cmdutil.WithConfig(func(cmd *cobra.Command, cfg *config.Config, _ []string) error {
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, kind := range []lua.Kind{lua.Player, lua.Variant, lua.LifeRule} {
				for _, info := range cfg.Scripts(kind) {
					owner := "yours"
					if info.BuiltIn {
						owner = "built-in"
					}
					fmt.Fprintf(table, "%s\t%v\t%s\t%s\n", info.Name, kind, owner, info.About)
				}
			}
			return table.Flush()
		}),
	}
}

func newScriptShowCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "show NAME",
		Short:   "Print a script",
		Long:    "Print the text of one of your scripts or of a built-in one.",
		Example: "  colony script show wireworld > mine.lua",
		Args:    cobra.ExactArgs(1),
		RunE: cmdutil.WithConfig(func(cmd *cobra.Command, cfg *config.Config, args []string) error {
			source, err := cfg.Script(args[0])
			fmt.Fprint(cmd.OutOrStdout(), source.Text)
			return err
		}),
	}
}

func newScriptCopyCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "copy SCRIPT NAME",
		Short:   "Copy a script into your folder",
		Long:    "Copy a script into your scripts folder, where the window and every command find it by its name.",
		Example: "  colony script copy hunter mine\n  colony script copy ~/Downloads/sly.lua sly",
		Args:    cobra.ExactArgs(2),
		RunE: cmdutil.WithConfig(func(cmd *cobra.Command, cfg *config.Config, args []string) error {
			source, err := cfg.Script(args[0])
			name := strings.TrimSuffix(args[1], ".lua")
			folder, folderErr := folderOnDisk()
			if err := errors.Join(err, folderErr, config.CheckScriptName(name)); err != nil {
				return err
			}
			file := config.ScriptFile(name)
			if err := folder.Create(file, []byte(source.Text)); errors.Is(err, fs.ErrExist) {
				return fmt.Errorf("%s exists, and is left as it is", folder.Path(file))
			} else if err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), "Wrote", folder.Path(file))
			return nil
		}),
	}
}
