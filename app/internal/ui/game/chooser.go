package game

import (
	"context"
	"reflect"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/ai/player"
	"colony/app/internal/game/play"
	"colony/app/internal/task"
	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/game/controls"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/config"
	"colony/core/split"
)

// chooser sets up a new game. Its choices are the [play] table of the settings, saved when the game starts.
type chooser struct {
	shell   *shell.Shell
	offered config.Play // as the screen opened
	choices config.Play
	form    *fyne.Container
	loading task.Task // of a variant
}

// Chooser returns the screen that sets up a new game.
func Chooser(s *shell.Shell) shell.Screen {
	c := &chooser{shell: s, choices: s.Config.Settings().Play}
	c.offered = c.choices
	c.choices.Seats = slices.Clone(c.choices.Seats)
	return c
}

func (c *chooser) Title() string { return tr.T("New game") }

func (c *chooser) Content() fyne.CanvasObject {
	c.form = kit.Column(12)
	c.fill()
	begin := kit.NewButton(kit.Primary, kit.IconPlay, tr.T("Start"), c.start)
	footer := kit.Pad(kit.Gap, kit.Down(0, kit.Fixed(controls.RowHeight, inset(begin))))
	return container.NewBorder(nil, kit.Narrow(600, footer), nil, nil, kit.Page(c.form))
}

func (c *chooser) Commands() []shell.Command {
	return slices.Concat(
		controls.KeysOnly(shell.Command{Name: tr.T("Start"), Keys: []string{"Return"}, Do: c.start}),
		importCommands(c.shell),
		[]shell.Command{rulesCommand(c.shell, c.rules())},
	)
}

// fill builds the form afresh, after a choice that changes what it offers.
func (c *chooser) fill() {
	c.shell.Window.Canvas().Unfocus()
	c.form.Objects = []fyne.CanvasObject{kit.Section(tr.T("Players"), c.seats()...)}
	if slices.Contains(c.choices.Seats, config.Computer) {
		c.form.Objects = append(c.form.Objects, kit.Section(tr.T("Computer"), c.opponent()...))
	}
	field := func(dealt bool) string {
		return map[bool]string{false: tr.T("Lay the tiles"), true: tr.T("Deal a field")}[dealt]
	}
	c.form.Objects = append(c.form.Objects, kit.Section(tr.T("Game"),
		kit.Choice([]bool{false, true}, c.choices.Dealt, field, func(dealt bool) { c.choices.Dealt = dealt }),
		picker(tr.T("Rules"), c.rulesName(), c.editRules)))
	c.form.Refresh()
}

func (c *chooser) seats() []fyne.CanvasObject {
	var counts []int
	for count := split.MinPlayers; count <= split.MaxPlayers; count++ {
		counts = append(counts, count)
	}
	rows := []fyne.CanvasObject{kit.Choice(counts, len(c.choices.Seats), strconv.Itoa, func(count int) {
		c.choices.Seats = play.Resized(c.choices.Seats, count)
		c.fill()
	})}
	name := func(kind string) string {
		return map[string]string{config.Person: tr.T("Person"), config.Computer: tr.T("Computer")}[kind]
	}
	for seat, kind := range c.choices.Seats {
		choice := kit.Choice([]string{config.Person, config.Computer}, kind, name, func(kind string) {
			had := slices.Contains(c.choices.Seats, config.Computer)
			c.choices.Seats[seat] = kind
			if had != slices.Contains(c.choices.Seats, config.Computer) {
				c.fill()
			}
		})
		rows = append(rows, kit.Across(controls.ChipGap, kit.Fixed(kit.Target, board.Token(seat, 32)),
			kit.Flex(1, choice)))
	}
	return rows
}

var levelNames = [player.Strongest]string{
	i18n.Mark("Beginner"), i18n.Mark("Easy"), i18n.Mark("Casual"), i18n.Mark("Steady"),
	i18n.Mark("Sharp"), i18n.Mark("Strong"), i18n.Mark("Expert"), i18n.Mark("Strongest"),
}

func levelStepper(level *int) fyne.CanvasObject {
	name := func(level int) string { return tr.T("Level %d", level) + " · " + tr.T(levelNames[level-1]) }
	return kit.Stepper(min(max(*level, 1), player.Strongest), 1, player.Strongest, name, func(n int) { *level = n })
}

func (c *chooser) opponent() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		levelStepper(&c.choices.Level),
		picker(tr.T("Personality"), c.personalityName(), c.pickPersonality),
		picker(tr.T("Thinking time"), thinkingName(c.choices.ThinkMS), c.pickThinking),
	}
}

// picker is a row that shows a choice and opens the list of others.
func picker(name, value string, open func()) *kit.Button {
	const longest = 24
	if runes := []rune(value); len(runes) > longest {
		value = string(runes[:longest]) + "…"
	}
	row := kit.NewButton(kit.Row, "", name, open)
	row.Detail, row.Opens = value, true
	return row
}

// Close implements shell.Closer.
func (c *chooser) Close() { c.loading.Stop() }

func (c *chooser) start() {
	choices := c.choices
	choices.Seats = slices.Clone(choices.Seats)
	load := func(context.Context) (*play.Game, error) { return newGame(c.shell.Config, choices) }
	finish := func(game *play.Game, err error) {
		if err != nil {
			c.shell.Fail(tr.T("The game did not start"), err)
			return
		}
		c.shell.ChangeSettings(c.remember)
		begin(c.shell, play.Store, game)
	}
	if _, hasVariant := c.presetRules(); !hasVariant && choices.Variant == "" {
		finish(load(context.Background()))
		return
	}
	// A script with an endless loop takes seconds to be stopped.
	task.Go(c.loading.Replace(task.New(c.shell.Do)), load, finish)
}

func newGame(settings *config.Config, choices config.Play) (*play.Game, error) {
	setup, err := play.NewSetup(settings, choices)
	if err != nil {
		return nil, err
	}
	return play.NewGame(setup)
}

// remember stores only what was chosen here, since another running copy may have changed the rest.
func (c *chooser) remember(s *config.Settings) {
	stored, before, after := reflect.ValueOf(&s.Play).Elem(), reflect.ValueOf(c.offered), reflect.ValueOf(c.choices)
	for i := range stored.NumField() {
		if !reflect.DeepEqual(before.Field(i).Interface(), after.Field(i).Interface()) {
			stored.Field(i).Set(after.Field(i))
		}
	}
}
