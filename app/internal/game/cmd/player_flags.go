package cmd

import (
	"cmp"

	"github.com/spf13/cobra"

	"colony/ai/player"
	"colony/ai/ugi"
	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/user/config"
	"colony/core/split"
)

// playerFlags choose a computer player and the rules. They are the engine's options too.
type playerFlags struct{ ugi.Options }

func (f *playerFlags) add(cmd *cobra.Command, threads int, seed uint64) {
	flags := cmd.Flags()
	flags.IntVar(&f.Level, "level", player.Strongest, "strength, from 1 to 8")
	flags.StringVar(&f.Personality, "personality", "", "a personality from the settings")
	flags.StringVar(&f.Script, "script", "", "a Lua script for the player, by name or path, and then any ,NAME=VALUE")
	flags.IntVar(&f.Threads, "threads", threads, "threads to think on; 0 takes the setting")
	flags.IntVar(&f.Hash, "hash", 0, "memory for remembered positions, in MB; 0 takes the setting")
	flags.Uint64Var(&f.Seed, "seed", seed, "seed of the player's choices; 0 picks one at random")
	addRulesFlags(cmd, &f.Rules, &f.Variant)
}

func addRulesFlags(cmd *cobra.Command, rules, variant *string) {
	cmd.Flags().StringVar(rules, "rules", "", `a preset, settings or both, such as "classic players=3"`)
	cmd.Flags().StringVar(variant, "variant", "", "a Lua script that changes the rules, by name or path")
}

func setupFrom(cfg *config.Config) ugi.Setup {
	return func(o ugi.Options) (player.Settings, split.Rules, error) {
		if o.Params != "" {
			o.Script += "," + o.Params
		}
		settings, err := cfg.Player(config.Opponent{Level: o.Level, Personality: o.Personality, Script: o.Script})
		if err != nil {
			return player.Settings{}, split.Rules{}, err
		}
		settings.Threads, settings.HashMB = cmp.Or(o.Threads, settings.Threads), cmp.Or(o.Hash, settings.HashMB)
		settings.Seed = o.Seed
		rules, err := cfg.Rules(o.Rules, o.Variant)
		return settings, rules, err
	}
}

func addLimitFlags(cmd *cobra.Command, limits *player.Limits, otherwise string) {
	cmd.Flags().DurationVar(&limits.Time, "time", 0, "time for a move (with no limit given, "+otherwise+")")
	cmd.Flags().IntVar(&limits.Depth, "depth", 0, "most moves to look ahead")
	cmd.Flags().Int64Var(&limits.Nodes, "nodes", 0, "most positions to search for a move")
}

func checkLimits(limits player.Limits) error {
	if limits.Time < 0 || limits.Depth < 0 || limits.Nodes < 0 {
		return cmdutil.UsageErrorf("a time, a depth or a number of nodes cannot be negative")
	}
	return nil
}
