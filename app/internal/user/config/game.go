package config

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"colony/core/lua"
	"colony/core/split"
)

const standardPreset = "standard"

// Rules returns the rules that a text names: a preset, settings such as "tiles=4 slide=any", or a
// preset and then settings. An empty text is the standard preset. The variant is a script's name or
// path, and if empty is the preset's.
func (c *Config) Rules(text, variant string) (split.Rules, error) {
	settings := c.Settings()
	rules, presetVariant, err := settings.ParseRules(text)
	variant = cmp.Or(variant, presetVariant)
	if err != nil || variant == "" {
		return rules, err
	}
	program, err := c.Program(lua.Variant, variant)
	if err == nil {
		rules.Variant, err = program.Variant()
	}
	return rules, err
}

// ParseRules returns the rules that a preset's name and settings stand for, and the variant's name without loading it.
func (s *Settings) ParseRules(text string) (rules split.Rules, variant string, err error) {
	words := strings.Fields(text)
	first := slices.IndexFunc(words, func(word string) bool { return strings.Contains(word, "=") })
	if first < 0 {
		first = len(words)
	}
	p, err := lookUp("preset", cmp.Or(strings.Join(words[:first], " "), standardPreset), s.Game.Presets)
	if err != nil {
		return split.Rules{}, "", err
	}
	preset := fmt.Sprintf("players=%d tiles=%d stack=%d tile=%s touch=%s slide=%s tiebreak=%s ",
		p.Players, p.Tiles, p.Stack, withoutBlanks(p.Tile), p.Touch, p.Slide, p.Tiebreak)
	rules, err = split.Standard().With(preset + strings.Join(words[first:], " "))
	return rules, p.Variant, err
}

func withoutBlanks(text string) string { return strings.Join(strings.Fields(text), "") }

// lookUp finds an item by its name, in any letter case.
func lookUp[T any](kind, name string, items map[string]T) (T, error) {
	names := slices.Sorted(maps.Keys(items))
	name = spelling(name, names)
	return items[name], checkName(kind, name, names)
}

// spelling returns the one of the names that differs from name only in letter case, or else name.
func spelling(name string, names []string) string {
	i := slices.IndexFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
	if i < 0 || slices.Contains(names, name) {
		return name
	}
	return names[i]
}
