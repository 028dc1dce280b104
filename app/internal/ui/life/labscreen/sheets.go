package labscreen

import (
	"errors"
	"math/big"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"colony/app/internal/life/lab"
	"colony/app/internal/life/numeral"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
)

func showGoTo(s *session) {
	var sheet *shell.Sheet
	visit := func(generation *big.Int) {
		sheet.Close()
		s.lab.Do(func(e *lab.Editor) { e.Clock.GoTo(generation) })
	}
	hint := kit.Note(tr.T("A number such as 100, 1e6 or 2^20."))
	number := s.shell.NewTextField(grouped(s.now.Generation(s.now.Age)))
	number.OnSubmitted = func(text string) {
		if generation, err := parseGeneration(text); err == nil {
			visit(generation)
		} else {
			hint.Importance = widget.DangerImportance
			hint.Refresh()
		}
	}
	leaps := kit.Grid()
	for _, leap := range []*big.Int{big.NewInt(10), big.NewInt(100), big.NewInt(1000), big.NewInt(10_000)} {
		leaps.Add(kit.NewButton(kit.Plain, "", "+"+leap.String(), func() {
			visit(leap.Add(leap, s.now.Generation(s.now.Age)))
		}))
	}
	start := kit.NewButton(kit.Primary, "", tr.T("Go"), func() { number.OnSubmitted(number.Text) })
	content := kit.Column(0, container.NewBorder(nil, nil, nil, start, number), hint, leaps)
	sheet = s.shell.Sheet(tr.T("Go to generation"), content)
	focus(s.shell, number)
}

// parseGeneration also reads a number as the screen writes it, or with commas between thousands.
func parseGeneration(text string) (*big.Int, error) {
	groups := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(", "+separator, r) })
	for i, group := range groups {
		if i > 0 && len(group) != 3 {
			return nil, errors.New("a comma or a space stands between thousands only")
		}
	}
	return numeral.Generations(strings.Join(groups, ""))
}

// showGraph shows the graph large, above the count of each generation.
func showGraph(s *session) {
	var sheet *shell.Sheet
	g, peak := newGraph(s), newLabel(kit.Heading(""), false)
	table := kit.NewList(func() int { return len(s.now.Counts) }, func() fyne.CanvasObject {
		return countRow("", "")
	}, func(i widget.ListItemID, row fyne.CanvasObject) {
		if i < len(s.now.Counts) {
			count, cells := s.now.Counts[i], row.(*fyne.Container).Objects
			cells[0].(*widget.Label).SetText(grouped(s.now.Generation(count.Age)))
			cells[1].(*widget.Label).SetText(grouped(count.Population))
		}
	})
	table.OnSelected = func(i widget.ListItemID) {
		sheet.Close()
		if i < len(s.now.Counts) {
			s.visit(s.now.Counts[i].Age)
		}
	}
	height := min(s.shell.Window.Canvas().Size().Height/5, 150)
	samples := newLabel(kit.Text("", kit.SmallText, kit.Colours().Muted), false)
	head := kit.Column(inset, peak.Container, kit.Arrange(fyne.NewSize(0, height), g.Resize, g), samples.Container,
		countRow(tr.T("Generation"), tr.T("Population")))
	sheet = s.shell.Sheet(tr.T("Population"), tall(s.shell, container.NewBorder(head, nil, nil, nil, table)))
	rows := 0
	s.onSheet = func() {
		most, exact := s.now.Peak()
		population, generation := brief(most.Population), brief(s.now.Generation(most.Age))
		if exact {
			peak.set(tr.T("Most: %s in generation %s", population, generation))
			samples.set(tr.T("Every generation is counted."))
		} else {
			peak.set(tr.T("Most: at least %s", population))
			gap := s.now.Generation(s.now.CountedUntil())
			samples.set(tr.T("From generation %s on, only some are counted.", brief(gap)))
		}
		g.show()
		table.Refresh()
		if s.now.Running {
			table.ScrollToBottom()
		} else if rows != len(s.now.Counts) { // gaps are filled in later
			table.ScrollTo(slices.IndexFunc(s.now.Counts, func(c lab.Count) bool { return c.Age >= s.now.Age }))
		}
		rows = len(s.now.Counts)
	}
	sheet.OnClosed = func() { s.onSheet = nil }
	s.onSheet()
}

func countRow(generation, population string) *fyne.Container {
	cell := func(text string) *widget.Label {
		label := widget.NewLabelWithStyle(text, fyne.TextAlignCenter, fyne.TextStyle{Bold: text != ""})
		label.Truncation = fyne.TextTruncateEllipsis
		return label
	}
	return container.NewGridWithColumns(2, cell(generation), cell(population))
}

// focus readies a field for typing, except on a phone, whose keyboard would hide the sheet.
func focus(host *shell.Shell, field *shell.TextField) {
	if !fyne.CurrentDevice().IsMobile() {
		host.Window.Canvas().Focus(field)
	}
}
