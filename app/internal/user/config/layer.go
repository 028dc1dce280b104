package config

import (
	_ "embed" // for defaults.toml
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"colony/ai/player"
	"colony/app/internal/user/store"
	"colony/app/internal/user/tomlfile"
	"colony/core/message"
	"colony/internal/textenc"
)

const builtIn = "built-in"

//go:embed defaults.toml
var defaults string

// maxText is the size of the largest file of settings or theme.
const maxText = 256 << 10

// maxMistakes is how many mistakes of one file are reported.
const maxMistakes = 10

// layer is the settings of one source.
type layer struct {
	name    string
	entries []tomlfile.Entry
}

func parseLayer(name, text string) (layer, error) {
	entries, err := tomlfile.Parse(name, text)
	return layer{name, entries}, err
}

func builtInText() string { return defaults + "\n" + player.Defaults }

var builtInLayer = sync.OnceValues(func() (layer, error) { return parseLayer(builtIn, builtInText()) })

func (c *Config) userLayer() (layer, error) {
	data, err := c.Folder().ReadAtMost(FileName, maxText)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return layer{}, err
	}
	return parseLayer(c.Folder().Path(FileName), textenc.Decode(string(data)))
}

func (c *Config) fileLayer() (layer, error) {
	if c.sources.File == "" {
		return layer{}, nil
	}
	data, err := store.ReadFile(c.sources.File, maxText)
	if err != nil {
		return layer{}, err
	}
	return parseLayer(c.sources.File, textenc.Decode(string(data)))
}

func (c *Config) flagLayer() (layer, error) {
	flags := layer{name: "--set"}
	for _, flag := range c.sources.Flags {
		entries, err := parseAssignment(flag)
		if err != nil {
			return layer{}, fmt.Errorf("%s: %w", flags.name, err)
		}
		flags.entries = append(flags.entries, entries...)
	}
	return flags, nil
}

// parseAssignment reads KEY=VALUE. Text needs no quotes, since a shell would eat them.
func parseAssignment(text string) ([]tomlfile.Entry, error) {
	key, value, ok := strings.Cut(text, "=")
	entries, err := tomlfile.Parse("", text)
	if err != nil {
		entries, err = tomlfile.Parse("", key+"="+tomlfile.Format(strings.TrimSpace(value)))
	}
	if !ok || err != nil {
		return nil, fmt.Errorf("%q is not KEY=VALUE, such as window.theme=dark", text)
	}
	for i := range entries {
		entries[i].Line = 0
	}
	return entries, nil
}

func (l layer) origin(e tomlfile.Entry) string {
	if e.Line == 0 {
		return l.name
	}
	return fmt.Sprintf("%s:%d", l.name, e.Line)
}

// each calls do for every entry, and returns the mistakes with their lines.
func (l layer) each(do func(tomlfile.Entry) error) error {
	var errs []error
	var last string
	for _, e := range l.entries {
		// The keys of a misspelt table all fail alike.
		if err := do(e); err != nil && err.Error() != last {
			errs, last = append(errs, &tomlfile.Error{File: l.name, Line: e.Line, Err: err}), err.Error()
		}
		if len(errs) == maxMistakes {
			break
		}
	}
	return errors.Join(errs...)
}

// checkOver returns the mistakes of a layer that is to go over others.
func (l layer) checkOver(below []layer) error {
	s := merge(below)
	err := l.each(func(e tomlfile.Entry) error { return suggestTable(tomlfile.Assign(&s, e), s) })
	if err != nil && s.Version <= formatVersion {
		return err
	}
	s = merge(append(slices.Clip(below), l))
	return l.each(s.check)
}

// suggestTable improves the error for a key that is spelt right but stands in the wrong table.
func suggestTable(err error, s Settings) error {
	unknown, ok := errors.AsType[*tomlfile.UnknownKeyError](err)
	if !ok {
		return err
	}
	name := unknown.Key[len(unknown.Key)-1]
	var table tomlfile.Key
	for _, e := range tomlfile.Flatten(s) {
		if e.Key[len(e.Key)-1] == name {
			table = e.Key[:len(e.Key)-1]
		}
	}
	if len(table) == 0 {
		return err
	}
	return message.New("unknown key %s: did you mean %q under [%s]?", unknown.Key, name, table)
}

// merge returns fresh settings from layers that have been checked.
func merge(layers []layer) Settings {
	var s Settings
	var base Preset
	for i, l := range layers {
		for _, e := range l.entries {
			_ = tomlfile.Assign(&s, e) // checkOver has reported it
		}
		if i == 0 {
			base = s.Game.Presets[standardPreset]
		}
	}
	for name, preset := range s.Game.Presets {
		s.Game.Presets[name] = preset.completed(base)
	}
	return s
}
