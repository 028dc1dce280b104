package cmdutil

import (
	"fmt"

	"github.com/spf13/cobra"

	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
)

// AddSettingsFlags gives every command --config and --set.
func AddSettingsFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.String("config", "", "read settings from `FILE`, over your own")
	flags.StringArray("set", nil, "change one setting for this run, as `KEY=VALUE`")
	_ = root.MarkPersistentFlagFilename("config", "toml") // the flag exists
}

// SettingsSources returns the user's folder and what the command line puts over it.
func SettingsSources(cmd *cobra.Command) config.Sources {
	flags := cmd.Root().PersistentFlags()
	file, _ := flags.GetString("config") // AddSettingsFlags defined both
	values, _ := flags.GetStringArray("set")
	return config.Sources{Folder: store.UserFolder(), File: file, Flags: values}
}

// LoadConfig returns the settings in force for a command.
func LoadConfig(cmd *cobra.Command) (*config.Config, error) {
	return config.Load(SettingsSources(cmd))
}

// WithConfig makes a command's RunE from a function that needs the settings.
func WithConfig(run func(*cobra.Command, *config.Config, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		cfg, err := LoadConfig(cmd)
		if err != nil {
			return err
		}
		printer := config.NewPrinter(func(line string) { fmt.Fprintln(cmd.ErrOrStderr(), line) })
		cfg.PrintTo(printer)
		defer printer.Flush()
		return run(cmd, cfg, args)
	}
}
