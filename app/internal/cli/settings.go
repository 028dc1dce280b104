package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"colony/app/internal/user/config"
)

func addSettingsFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.String("config", "", "read settings from `FILE`, over your own")
	flags.StringArray("set", nil, "change one setting for this run, as `KEY=VALUE`")
	_ = root.MarkPersistentFlagFilename("config", "toml") // the flag exists
}

// settingsSources returns the user's folder and what the command line puts over it.
func settingsSources(cmd *cobra.Command) config.Sources {
	flags := cmd.Root().PersistentFlags()
	file, _ := flags.GetString("config") // addSettingsFlags defined both
	values, _ := flags.GetStringArray("set")
	return config.Sources{Folder: config.UserFolder(), File: file, Flags: values}
}

// loadConfig returns the settings in force for a command.
func loadConfig(cmd *cobra.Command) (*config.Config, error) {
	return config.Load(settingsSources(cmd))
}

// withConfig makes a command's RunE from a function that needs the settings.
func withConfig(run func(*cobra.Command, *config.Config, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		cfg, err := loadConfig(cmd)
		if err != nil {
			return err
		}
		printer := config.NewPrinter(func(line string) { fmt.Fprintln(cmd.ErrOrStderr(), line) })
		cfg.PrintTo(printer)
		defer printer.Flush()
		return run(cmd, cfg, args)
	}
}
