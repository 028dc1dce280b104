// Package app is the Colony program: its commands and its window.
package app

import "github.com/BurntSushi/toml"

// Main runs the command that the arguments name and returns the exit code. The manifest is the text of FyneApp.toml.
func Main(manifest string, args []string) int {
	var app struct{ Details struct{ Version string } }
	if _, err := toml.Decode(manifest, &app); err != nil {
		panic(err) // it is part of the build
	}
	return run(app.Details.Version, args)
}
