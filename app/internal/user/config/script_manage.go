package config

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"colony/app/internal/user/store"
	"colony/app/internal/user/tomlfile"
	"colony/internal/textenc"
)

// Refers reports whether a setting or a saved game means the user's script of that name by a text such as
// "mine", "mine.lua,edge=0.5" or "mine.lua:T20,20".
func (c *Config) Refers(text, script string) bool {
	return c.Redirect(text, script, script+"-") != text
}

// Redirect returns such a text as it must be for a script's new name. Any other stays as it is.
func (c *Config) Redirect(text, from, to string) string {
	named, _, _ := CutParams(text) // one that cannot be read names nothing
	named, _ = CutGrid(named)
	folder, file := filepath.Split(named)
	isUsers := folder == "" ||
		slices.Contains([]string{scriptFolder, c.Folder().Path(scriptFolder)}, filepath.Clean(folder))
	if !isUsers || strings.TrimSuffix(file, ScriptExt) != from {
		return text
	}
	return strings.Replace(text, folder+from, folder+to, 1)
}

// FollowRename changes every setting that names a script to its new name.
func (c *Config) FollowRename(from, to string) error {
	values, hasValues := c.Settings().AI.Params[from]
	if hasValues && c.Folder().Exists(FileName) {
		err := c.Folder().UpdateAtMost(FileName, maxText, func(old []byte, _ bool) ([]byte, error) {
			return []byte(tomlfile.Rename(textenc.Decode(string(old)), tomlfile.Key{"ai", "params", from}, to)), nil
		})
		if err != nil {
			return err
		}
		_ = c.Reload() // Save reports a mistake in the user's file
	}
	return c.Save(func(s *Settings) {
		s.Play.Script, s.Play.Variant = c.Redirect(s.Play.Script, from, to), c.Redirect(s.Play.Variant, from, to)
		for name, preset := range s.Game.Presets {
			preset.Variant = c.Redirect(preset.Variant, from, to)
			s.Game.Presets[name] = preset
		}
		for name, personality := range s.AI.Personalities {
			personality.Script = c.Redirect(personality.Script, from, to)
			s.AI.Personalities[name] = personality
		}
		for name, rule := range s.Life.Rules {
			if body, _ := CutGrid(rule); IsScriptPath(body) { // any other is a notation
				s.Life.Rules[name] = c.Redirect(rule, from, to)
			}
		}
		if hasValues { // they may be from --config or --set
			s.AI.Params[to] = values
		}
	})
}

// DeleteScript deletes one of the user's scripts, and keeps it for [store.TrashDays].
func (c *Config) DeleteScript(name string) error { return c.Folder().Trash(ScriptFile(name)) }

// DeletedScripts returns the scripts that can be restored, the last deleted first.
func (c *Config) DeletedScripts() []store.Trashed { return c.Folder().Trashed(scriptFolder, ScriptExt) }

// RestoreScript brings a script back, and returns its name: the old one, with a number if that is taken by now.
func (c *Config) RestoreScript(t store.Trashed) (string, error) {
	for n := 1; ; n++ {
		name := store.Numbered(t.Name, n)
		if err := c.Folder().Rename(t.File, ScriptFile(name)); !errors.Is(err, fs.ErrExist) {
			return name, err
		}
	}
}

// deviceName matches the names that Windows keeps for itself.
var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)$`)

// CheckScriptName returns an error unless name can be a new script's, on every system.
func CheckScriptName(name string) error {
	isSign := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }
	isUnfit := func(r rune) bool { return isSign(r) && r != '-' && r != '_' }
	if letters := []rune(name); name == "" || len(letters) > store.MaxName || isSign(letters[0]) ||
		strings.ContainsFunc(name, isUnfit) || deviceName.MatchString(name) {
		return fmt.Errorf("%q cannot be a script's name: use up to %d letters, digits, - and _", name, store.MaxName)
	}
	return nil
}
