package cli

import (
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/life/rules"
	"colony/app/internal/user/config"
	"colony/core/lua"
)

// addCompletion tells the shell the values of flags and arguments. It must follow the last AddCommand.
func addCompletion(root *cobra.Command) {
	byFlag := map[string]cobra.CompletionFunc{
		"engine":      cobra.FixedCompletions([]string{"auto", "tiles", "hash"}, cobra.ShellCompDirectiveNoFileComp),
		"level":       cobra.FixedCompletions(config.Levels{}.Keys(), cobra.ShellCompDirectiveNoFileComp),
		"personality": offer(personalityNames, cobra.ShellCompDirectiveNoFileComp),
		"rules":       offer(presetNames, cobra.ShellCompDirectiveNoFileComp),
		"rule":        offer(rules.Names, cobra.ShellCompDirectiveDefault),
		"script":      offer(scriptNames(lua.Player), cobra.ShellCompDirectiveDefault),
		"variant":     offer(scriptNames(lua.Variant), cobra.ShellCompDirectiveDefault),
		"set":         offer(settingKeys("="), cobra.ShellCompDirectiveNoFileComp|cobra.ShellCompDirectiveNoSpace),
	}
	byCommand := map[string]cobra.CompletionFunc{
		"colony config get":  firstOnly(offer(settingKeys(""), cobra.ShellCompDirectiveNoFileComp)),
		"colony config set":  firstOnly(offer(settingKeys(""), cobra.ShellCompDirectiveNoFileComp)),
		"colony script show": firstOnly(offer(scriptNames(), cobra.ShellCompDirectiveNoFileComp)),
		"colony script copy": firstOnly(offer(scriptNames(), cobra.ShellCompDirectiveDefault)),
	}
	var register func(*cobra.Command)
	register = func(cmd *cobra.Command) {
		for name, complete := range byFlag {
			if cmd.Flags().Lookup(name) != nil || cmd.PersistentFlags().Lookup(name) != nil {
				_ = cmd.RegisterFlagCompletionFunc(name, complete) // an inherited flag has it already
			}
		}
		if complete, ok := byCommand[cmd.CommandPath()]; ok {
			cmd.ValidArgsFunction = complete
		}
		for _, sub := range cmd.Commands() {
			register(sub)
		}
	}
	register(root)
}

func offer(names func(*config.Config) []string, directive cobra.ShellCompDirective) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
		cfg, _ := cmdutil.LoadConfig(cmd) // faulty settings still leave the built-in ones
		return names(cfg), directive
	}
}

func firstOnly(complete cobra.CompletionFunc) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return complete(cmd, args, typed)
	}
}

func personalityNames(cfg *config.Config) []string {
	return slices.Sorted(maps.Keys(cfg.Settings().AI.Personalities))
}

func presetNames(cfg *config.Config) []string {
	return slices.Sorted(maps.Keys(cfg.Settings().Game.Presets))
}

func scriptNames(kinds ...lua.Kind) func(*config.Config) []string {
	return func(cfg *config.Config) (names []string) {
		for _, script := range cfg.Scripts(kinds...) {
			names = append(names, script.Name)
		}
		return names
	}
}

func settingKeys(suffix string) func(*config.Config) []string {
	return func(cfg *config.Config) (keys []string) {
		for _, value := range cfg.Values() {
			keys = append(keys, value.Key+suffix)
		}
		return keys
	}
}
