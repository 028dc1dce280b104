package workshop

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/ui/kit"
	"colony/app/internal/user/config"
)

const (
	keptLines    = 60
	outputHeight = 110
)

// outputPane shows the latest lines that a script has printed.
type outputPane struct {
	root   fyne.CanvasObject
	rows   *fyne.Container
	scroll *container.Scroll
}

func newOutputPane() *outputPane {
	p := &outputPane{rows: kit.Column(0)}
	p.scroll = container.NewScroll(p.rows)
	p.root = kit.Card(p.scroll)
	return p
}

func (p *outputPane) show(lines []string) {
	p.rows.Objects = nil
	for _, line := range lines {
		text := kit.Text(line, kit.SmallText, kit.Colours().Text)
		text.TextStyle.Monospace = true
		p.rows.Objects = append(p.rows.Objects, text)
	}
	p.rows.Refresh()
	p.scroll.Refresh()
	p.scroll.ScrollToBottom()
}

// withLine returns the latest lines, with one more.
func withLine(lines []string, line string) []string {
	return append(lines[max(0, len(lines)-keptLines+1):], line)
}

// printerOf returns a printer that hands a script's lines to the UI thread, without the script's name.
func (w *screen) printerOf(file string, add func(line string)) *config.Printer {
	return config.NewPrinter(func(line string) {
		w.alive.Post(func() { add(strings.TrimPrefix(line, file+": ")) })
	})
}

func (w *screen) setOutput(lines []string) {
	w.output = lines
	if w.view != nil {
		w.view.output.show(lines)
		w.arrange(w.view.root.Size())
	}
}
