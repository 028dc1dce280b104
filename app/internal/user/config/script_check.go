package config

import (
	"context"

	"colony/ai/script"
	"colony/core/lua"
)

// CheckScript loads a script of any kind and tries its hooks, in games under the named rules.
// It returns the first lines that the script printed, and its first failure.
func (c *Config) CheckScript(ctx context.Context, source lua.Source, rulesText string) (printed []string, err error) {
	program, err := lua.Compile(source)
	if err != nil {
		return nil, err
	}
	rules, err := c.Rules(rulesText, "")
	if err != nil {
		return nil, err
	}
	settings, err := c.Player(Opponent{})
	if err != nil {
		return nil, err
	}
	err = script.Try(ctx, program, rules, settings)
	return program.Output(), err
}
