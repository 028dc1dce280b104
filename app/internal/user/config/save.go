package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/app/internal/user/tomlfile"
	"colony/internal/textenc"
)

// Save applies a change and writes the keys that it changed to the user's file, keeping the rest of
// that file as it is:
//
//	err := cfg.Save(func(s *config.Settings) { s.Window.Theme = "dark" })
//
// A bad value changes nothing. If the file cannot be read or written, it is left alone, the change
// holds until the program ends, and the error says so.
func (c *Config) Save(change func(*Settings)) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	wanted := merge(append(slices.Clip(c.layers), c.unsaved))
	change(&wanted)
	var lines strings.Builder
	for _, e := range differences(c.merged, tomlfile.Flatten(wanted)) {
		fmt.Fprintf(&lines, "%s = %s\n", e.Key, tomlfile.Format(e.Value))
	}
	changes, err := parseLayer("settings", lines.String())
	if err != nil {
		return err
	}
	for i := range changes.entries {
		changes.entries[i].Line = 0
	}
	return c.save(changes)
}

// SaveAssignment is [Config.Save] for a change written as KEY=VALUE.
func (c *Config) SaveAssignment(assignment string) error {
	entries, err := parseAssignment(assignment)
	if err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.save(layer{"settings", entries})
}

func (c *Config) save(changes layer) error {
	if err := changes.checkOver(append(slices.Clip(c.layers), c.unsaved)); err != nil || len(changes.entries) == 0 {
		return err
	}
	changes.entries = slices.DeleteFunc(changes.entries, tomlfile.Entry.IsTable)
	for _, e := range changes.entries {
		sameKey := func(old tomlfile.Entry) bool { return slices.Equal(old.Key, e.Key) }
		c.unsaved.entries = append(slices.DeleteFunc(c.unsaved.entries, sameKey), e)
	}
	err := c.write(changes.entries)
	_ = c.reload() // a mistake in the user's file is in err, and Load has reported the others
	if err != nil {
		return fmt.Errorf("the settings were not saved: %w", err)
	}
	return nil
}

func (c *Config) write(entries []tomlfile.Entry) error {
	return c.Folder().UpdateAtMost(FileName, maxText, func(old []byte, _ bool) ([]byte, error) {
		path, text := c.Folder().Path(FileName), textenc.Decode(string(old))
		if _, err := parseLayer(path, text); err != nil {
			return nil, err
		}
		if text == "" {
			text = Starter()
		}
		for _, e := range entries {
			text = tomlfile.Set(uncommented(text, e.Key), e.Key, e.Value)
		}
		edited, err := parseLayer(path, text)
		return []byte(text), errors.Join(err, edited.checkOver(c.layers[:1]))
	})
}

// differences returns the entries whose values are not those of s.
func differences(s Settings, entries []tomlfile.Entry) []tomlfile.Entry {
	texts := map[string]string{}
	for _, e := range tomlfile.Flatten(s) {
		texts[e.Key.String()] = tomlfile.Format(e.Value)
	}
	return slices.DeleteFunc(entries, func(e tomlfile.Entry) bool {
		return texts[e.Key.String()] == tomlfile.Format(e.Value)
	})
}
