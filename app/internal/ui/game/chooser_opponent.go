package game

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2/container"

	"colony/app/internal/text/i18n"
	"colony/app/internal/text/scripttext"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/lua"
)

// builtInTexts are the names and descriptions in the built-in settings and scripts.
// They reach tr.T as data; a user's own are shown as they are written.
var _ = []string{
	i18n.Mark("balanced"), i18n.Mark("Plays to win, with no quirks."),
	i18n.Mark("hunter"), i18n.Mark("Goes for your stacks and tries to shut them in."),
	i18n.Mark("hermit"), i18n.Mark("Keeps away from everyone."),
	i18n.Mark("shepherd"), i18n.Mark("Keeps its pieces together in one herd."),
	i18n.Mark("careful"), i18n.Mark("Never leaves a tall stack in a tight spot."),
	i18n.Mark("standard"), i18n.Mark("classic"),
}

// option is one of a list to choose from.
type option struct {
	name, about string
	chosen      bool
	choose      func()
}

// offer shows options, and calls done after one is chosen.
func offer(s *shell.Shell, title string, options []option, done func()) {
	var sheet *shell.Sheet
	rows := kit.Column(2)
	for _, o := range options {
		button := kit.NewButton(kit.Cover, "", o.name, func() {
			sheet.Close()
			o.choose()
			done()
		})
		button.Selected = o.chosen
		words := kit.Column(0, kit.Line(o.name, kit.BodyText, kit.Colours().Text),
			kit.NewProse(o.about, kit.SmallText+1, kit.Colours().Muted))
		rows.Add(container.NewStack(button, kit.Pad(12, words)))
	}
	sheet = s.Sheet(title, rows)
}

func (c *chooser) personalityName() string {
	if c.choices.Script != "" {
		return c.choices.Script
	}
	return kit.Capital(tr.T(c.choices.Personality))
}

// pickPersonality offers the personalities, and then the scripts that none of them uses.
func (c *chooser) pickPersonality() {
	var options []option
	personalities, used := c.shell.Config.Settings().AI.Personalities, map[string]bool{"default": true}
	for _, name := range slices.Sorted(maps.Keys(personalities)) {
		used[personalities[name].Script] = true
		options = append(options, option{
			kit.Capital(tr.T(name)), tr.T(personalities[name].About),
			c.choices.Script == "" && c.choices.Personality == name,
			func() { c.choices.Personality, c.choices.Script = name, "" },
		})
	}
	for _, script := range c.shell.Config.Scripts(lua.Player) {
		if !used[script.Name] {
			options = append(options, option{
				script.Name + ".lua", scripttext.About(script.About), c.choices.Script == script.Name,
				func() { c.choices.Personality, c.choices.Script = "balanced", script.Name },
			})
		}
	}
	offer(c.shell, tr.T("Personality"), options, c.fill)
}

func thinkingName(ms int) string {
	if ms == 0 {
		return tr.T("As the level likes")
	}
	return tr.T("%g s a move", float64(ms)/1000)
}

func (c *chooser) pickThinking() {
	var options []option
	for _, ms := range []int{0, 200, 1000, 3000, 10_000, 30_000} {
		options = append(options, option{thinkingName(ms), "", c.choices.ThinkMS == ms, func() {
			c.choices.ThinkMS = ms
		}})
	}
	offer(c.shell, tr.T("Thinking time"), options, c.fill)
}
