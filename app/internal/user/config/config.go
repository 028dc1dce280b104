// Package config holds the user's settings, themes and scripts, and turns the names in them into
// the game's rules and players.
//
// Settings come in layers, each over the one before: built-in, the user's config.toml, a file named
// on the command line, and flags.
package config

import (
	"errors"
	"sync"
	"sync/atomic"

	"colony/app/internal/user/store"
	"colony/app/internal/user/tomlfile"
)

// FileName is the name of the settings in the user's folder.
const FileName = "config.toml"

// Sources say where settings come from, beyond the built-in ones.
type Sources struct {
	Folder *store.Folder // nil for one in memory
	File   string        // a further file, or ""
	Flags  []string      // each KEY=VALUE
}

// Config is the settings in force. It is safe for concurrent use.
type Config struct {
	sources Sources
	printer atomic.Pointer[Printer]

	mu      sync.Mutex
	layers  []layer
	unsaved layer // changes that the user's file does not hold, or that a later layer would hide
	merged  Settings
}

// Load reads the settings. The Config is usable even with an error: a layer with a mistake is left
// out whole.
func Load(sources Sources) (*Config, error) {
	if sources.Folder == nil {
		sources.Folder = store.FolderAt("")
	}
	c := &Config{sources: sources, unsaved: layer{name: "this run"}}
	return c, c.Reload()
}

// Reload reads the files again. A file that has gone bad keeps the values that it had.
func (c *Config) Reload() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.reload()
}

func (c *Config) reload() error {
	var layers []layer
	var errs []error
	for i, read := range []func() (layer, error){builtInLayer, c.userLayer, c.fileLayer, c.flagLayer} {
		next, err := read()
		if err == nil && i > 0 && len(next.entries) > 0 { // a test checks the built-in layer
			err = next.checkOver(layers)
		}
		if err != nil {
			errs, next = append(errs, err), layer{}
			if c.layers != nil {
				next = c.layers[i]
			}
		}
		layers = append(layers, next)
	}
	c.layers, c.merged = layers, merge(layers)
	if len(c.unsaved.entries) > 0 {
		c.unsaved.entries = differences(c.merged, c.unsaved.entries)
		c.merged = merge(append(layers, c.unsaved))
	}
	return errors.Join(errs...)
}

// Folder returns the user's folder.
func (c *Config) Folder() *store.Folder { return c.sources.Folder }

// Settings returns the values in force. Its maps and slices are shared: change them through [Config.Save].
func (c *Config) Settings() Settings {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.merged
}

// Value is a setting in force.
type Value struct {
	Key    string
	Text   string // as TOML
	Origin string // "built-in", "FILE:LINE" or "--set"
}

// Values returns every setting with where it came from, in the order of the keys.
func (c *Config) Values() []Value {
	c.mu.Lock()
	defer c.mu.Unlock()
	origins := map[string]string{}
	for _, l := range append(c.layers[1:len(c.layers):len(c.layers)], c.unsaved) {
		for _, e := range l.entries {
			origins[e.Key.String()] = l.origin(e)
		}
	}
	var values []Value
	for _, e := range tomlfile.Flatten(c.merged) {
		origin, ok := origins[e.Key.String()]
		if !ok {
			origin = builtIn
		}
		values = append(values, Value{e.Key.String(), tomlfile.Format(e.Value), origin})
	}
	return values
}
