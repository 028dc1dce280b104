package config

import (
	"slices"
	"strings"

	"colony/app/internal/user/tomlfile"
)

// Starter returns a file of settings that changes nothing: every built-in value is a comment, so
// that the better values of a later release still reach its user.
func Starter() string {
	var text strings.Builder
	text.WriteString("# Colony's settings. To change a value, remove the # before it.\n")
	text.WriteString("# `colony config` shows the values in force.\n\n")
	for line := range strings.Lines(builtInText()) {
		if !strings.ContainsAny(line[:1], "#[\r\n") && !strings.HasPrefix(line, "version ") {
			text.WriteString("# ")
		}
		text.WriteString(line)
	}
	return text.String()
}

// uncommented removes the # from a key's line of the starter file, if the text still has it.
// A new line beside it would break the file on the day that the user removes the #.
func uncommented(text string, key tomlfile.Key) string {
	defaults, _ := builtInLayer() // a test checks it
	i := slices.IndexFunc(defaults.entries, func(e tomlfile.Entry) bool { return slices.Equal(e.Key, key) })
	if i < 0 {
		return text
	}
	wanted := "# " + strings.Split(builtInText(), "\n")[defaults.entries[i].Line-1]
	lines := strings.SplitAfter(text, "\n")
	for n, line := range lines {
		if strings.TrimSpace(line) != strings.TrimSpace(wanted) {
			continue
		}
		// The same line may stand under several tables.
		changed := strings.Join(lines[:n], "") + strings.TrimPrefix(line, "# ") + strings.Join(lines[n+1:], "")
		entries, _ := tomlfile.Parse("", changed) // there are none if the key is now set twice
		setsKey := func(e tomlfile.Entry) bool { return e.Line == n+1 && slices.Equal(e.Key, key) }
		if slices.ContainsFunc(entries, setsKey) {
			return changed
		}
	}
	return text
}
