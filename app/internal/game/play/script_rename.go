package play

import (
	"regexp"
	"strings"

	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
)

// scriptLine matches a line of a game's text that names a script.
var scriptLine = regexp.MustCompile(`(?m)^(script|variant) ".*"$`)

// FollowRename makes the games on the shelf name a script by its new name. It edits their text, so that
// it need not replay them.
func FollowRename(s *shelf.Shelf, settings *config.Config, from, to string) {
	redirect := func(line []byte) []byte {
		key, value, _ := strings.Cut(string(line), " ")
		return []byte(key + " " + quote(settings.Redirect(unquote(value), from, to)))
	}
	for _, item := range s.List(shelf.Games) {
		// My games explains one that cannot be read.
		_ = item.Amend(func(data []byte) []byte { return scriptLine.ReplaceAllFunc(data, redirect) })
	}
}
