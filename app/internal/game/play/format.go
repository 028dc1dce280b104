package play

import (
	"fmt"
	"strings"

	"colony/app/internal/user/config"
	"colony/core/lua"
)

// The saved game is lines of text, which docs/game.md describes.
const (
	// Extension ends the name of a saved game.
	Extension = ".colony"

	magic         = "colony game"
	formatVersion = 2
	scriptMark    = "|"
	// The sides are comments, since an earlier reader of version 2 refuses a setting that it does not know.
	nameComment     = "# name %d %q"
	reviewedComment = "# reviewed %d"
)

// Text returns the game as it is saved. It holds all that is needed to replay it, a variant's script too.
func (g *Game) Text() string {
	var text strings.Builder
	line := func(wanted bool, words ...any) {
		if wanted {
			fmt.Fprintln(&text, words...)
		}
	}
	seats := make([]string, g.Rules.Players)
	for seat := range seats {
		seats[seat] = config.Person
		if g.Computer[seat] {
			seats[seat] = config.Computer
		}
	}
	line(true, magic, formatVersion)
	line(true, "rules", g.Rules)
	line(g.Start != "", "start", g.Start)
	line(true, "seats", strings.Join(seats, " "))
	for seat, name := range g.Sides.Names {
		line(name != "", fmt.Sprintf(nameComment, seat+1, name))
	}
	line(g.Sides.Own > 0, fmt.Sprintf(reviewedComment, g.Sides.Own+1))
	line(true, "level", g.Opponent.Level)
	line(g.Opponent.Personality != "", "personality", quote(g.Opponent.Personality))
	line(g.Opponent.Script != "", "script", quote(g.Opponent.Script))
	line(g.Think > 0, "think", g.Think.Milliseconds())
	line(true, "seed", g.Seed)
	line(g.Dealt, "dealt")
	line(g.Lesson, "lesson")
	line(g.Helped, "helped")
	line(g.Analysis, "analysis")
	if source, ok := lua.SourceOf(g.Rules.Variant); ok {
		line(true, "variant", quote(source.Name))
		for code := range strings.Lines(config.UnixLines(source.Text)) {
			line(true, scriptMark, strings.TrimSuffix(code, "\n"))
		}
	}
	line(true, "moves")
	for n, move := range g.moves {
		line(n == g.played, "undone")
		line(true, move)
	}
	for _, v := range g.Variations {
		line(true, "variation", v.At)
		for _, move := range v.Moves {
			line(true, move)
		}
	}
	line(true, "end")
	return text.String()
}

func quote(name string) string { return fmt.Sprintf("%q", name) }
