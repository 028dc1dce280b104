package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
	"colony/core/spell"
)

func newConfigCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "config",
		Short: "Show the settings and where each came from",
		Long: `Show the path of your settings and every value in force, with where it came from.

Each source goes over the one before: built-in, your config.toml, --config FILE, --set KEY=VALUE.
COLONY_HOME moves the folder that holds config.toml.`,
		Example: `  colony config
  colony config init
  colony config get ai.weights
  colony config set window.theme dark`,
		Args: cobra.NoArgs,
		RunE: cmdutil.WithConfig(func(cmd *cobra.Command, cfg *config.Config, _ []string) error {
			fmt.Fprintf(cmd.OutOrStdout(), "# Your settings are in %s\n", cfg.Folder().Path(config.FileName))
			printValues(cmd.OutOrStdout(), cfg.Values())
			_, err := cfg.Theme(cfg.Settings().Window.Theme)
			return err
		}),
	}
	cmd.AddCommand(newConfigPathCommand(), newConfigInitCommand(), newConfigGetCommand(), newConfigSetCommand())
	return cmd
}

// printValues writes TOML, so that the output can serve as a file of settings.
func printValues(w io.Writer, values []config.Value) {
	for _, v := range values { // one long value would push the column of a tabwriter off the screen
		fmt.Fprintf(w, "%-56s # %s\n", v.Key+" = "+v.Text, v.Origin)
	}
}

func newConfigPathCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "path",
		Short:   "Print the path of your settings",
		Long:    "Print the path of your config.toml. Your scripts/ and themes/ are beside it.",
		Example: `  $EDITOR "$(colony config path)"`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			folder, err := folderOnDisk()
			if err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), folder.Path(config.FileName))
			}
			return err
		},
	}
}

func folderOnDisk() (*store.Folder, error) {
	folder := store.UserFolder()
	if folder.Dir() == "" {
		return nil, errors.New("there is no folder for settings: set COLONY_HOME to one")
	}
	return folder, nil
}

func newConfigInitCommand() *cobra.Command {
	var printOnly bool
	cmd := &cobra.Command{
		Use:   "init",
		Short: "Write a starter file with every key as a comment",
		Long: "Write a config.toml in which every key is a comment, ready to be changed. " +
			"An existing file is left alone.",
		Example: "  colony config init\n  colony config init --print > experiment.toml",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if printOnly {
				fmt.Fprint(cmd.OutOrStdout(), config.Starter())
				return nil
			}
			folder, err := folderOnDisk()
			if err != nil {
				return err
			}
			path := folder.Path(config.FileName)
			if err := folder.Create(config.FileName, []byte(config.Starter())); errors.Is(err, fs.ErrExist) {
				return fmt.Errorf("%s is left as it is: --print shows the starter file", path)
			} else if err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), "Wrote", path)
			return nil
		},
	}
	cmd.Flags().BoolVar(&printOnly, "print", false, "print the file instead")
	return cmd
}

func newConfigGetCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "get KEY",
		Short:   "Show one setting, or one table of them",
		Long:    "Show one setting, or all under one table, with where each came from.",
		Example: "  colony config get window.theme\n  colony config get game.presets.classic",
		Args:    cobra.ExactArgs(1),
		RunE: cmdutil.WithConfig(func(cmd *cobra.Command, cfg *config.Config, args []string) error {
			var keys []string
			values := slices.DeleteFunc(cfg.Values(), func(v config.Value) bool {
				keys = append(keys, v.Key)
				return !strings.HasPrefix(v.Key+".", args[0]+".")
			})
			if len(values) == 0 {
				return fmt.Errorf("unknown key %q: %w", args[0], spell.Hint(args[0], keys))
			}
			printValues(cmd.OutOrStdout(), values)
			return nil
		}),
	}
}

func newConfigSetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "set KEY VALUE",
		Short:   "Change one setting in your file",
		Long:    "Change one setting in your config.toml. Your comments and everything else stay as they are.",
		Example: "  colony config set window.theme dark\n  colony config set life.rules.coral B3/S45678",
		Args:    cobra.ExactArgs(2),
		RunE: func(_ *cobra.Command, args []string) error {
			folder, err := folderOnDisk()
			if err != nil {
				return err
			}
			// The change may be what mends the file. If it is not, saving names the mistake.
			cfg, _ := config.Load(config.Sources{Folder: folder})
			return cfg.SaveAssignment(args[0] + "=" + args[1])
		},
	}
	cmd.Flags().SetInterspersed(false) // a value may be negative
	return cmd
}
