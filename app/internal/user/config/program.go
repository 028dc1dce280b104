package config

import (
	"context"
	"fmt"

	"colony/ai/script"
	"colony/core/lua"
)

// Program finds and compiles a script of a kind.
func (c *Config) Program(kind lua.Kind, nameOrPath string) (*lua.Program, error) {
	source, err := c.scriptFor(kind, nameOrPath)
	if err != nil {
		return nil, err
	}
	return c.Compile(source)
}

// scriptFor returns a script, unless it is plainly meant for something else.
func (c *Config) scriptFor(kind lua.Kind, nameOrPath string) (lua.Source, error) {
	source, err := c.Script(nameOrPath)
	if found := source.Kind(); err == nil && found != kind && found != lua.Player {
		err = fmt.Errorf("%s is a %v, not a script for a %v", source.Name, found, kind)
	}
	return source, err
}

// Compile compiles a script, which then prints to the printer.
func (c *Config) Compile(source lua.Source) (*lua.Program, error) {
	program, err := lua.Compile(source)
	if err == nil {
		c.Printer().Follow(program)
	}
	return program, err
}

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
