package labscreen

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
)

// gridKind is the letter that begins a grid in a rule.
type gridKind string

const (
	endless gridKind = ""
	torus   gridKind = "T"
	walls   gridKind = "P"
)

var plainGrid = regexp.MustCompile(`^([TP])(\d+),(\d+)$`)

// gridPicker chooses the shape and size of the grid.
type gridPicker struct {
	box       fyne.CanvasObject
	submitted func()

	kind          gridKind
	width, height *shell.TextField
	other         string // a grid that only the notation can give, such as a Klein bottle, until a kind is picked
}

// newGridPicker starts from a grid as a rule has it after the colon, and offers side if that has no size.
func newGridPicker(host *shell.Shell, grid string, side int64) *gridPicker {
	p := &gridPicker{width: host.NewTextField(tr.T("Width")), height: host.NewTextField(tr.T("Height"))}
	width, height := strconv.FormatInt(side, 10), strconv.FormatInt(side, 10)
	heading := tr.T("Grid")
	if parts := plainGrid.FindStringSubmatch(grid); parts != nil {
		p.kind, width, height = gridKind(parts[1]), parts[2], parts[3]
	} else if grid != "" {
		p.kind, p.other, heading = gridKind(grid), grid, heading+": "+grid
	}
	for field, text := range map[*shell.TextField]string{p.width: width, p.height: height} {
		field.SetText(text)
		field.OnSubmitted = func(string) { p.submitted() }
	}
	size := container.NewGridWithColumns(2, kit.Labelled(tr.T("Width"), p.width),
		kit.Labelled(tr.T("Height"), p.height))
	size.Hidden = p.kind != torus && p.kind != walls
	names := map[gridKind]string{endless: tr.T("Endless"), torus: tr.T("Torus"), walls: tr.T("Walls")}
	name := func(kind gridKind) string { return names[kind] }
	kinds := kit.Choice([]gridKind{endless, torus, walls}, p.kind, name, func(kind gridKind) {
		p.kind, p.other = kind, ""
		setVisible(size, kind != endless)
	})
	p.box = kit.Column(kit.Gap, kit.Labelled(heading, kinds), size)
	return p
}

// value returns the grid as a rule has it after the colon.
func (p *gridPicker) value() (string, error) {
	if p.other != "" || p.kind == endless {
		return p.other, nil
	}
	width, height := strings.TrimSpace(p.width.Text), strings.TrimSpace(p.height.Text)
	grid := string(p.kind) + width + "," + height
	if !plainGrid.MatchString(grid) {
		return "", errors.New(tr.T("The width and the height must be whole numbers."))
	}
	return grid, nil
}
