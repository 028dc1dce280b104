package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Toolbar gives each visible object an equal share of its width. Eight bare buttons fit a phone;
// what does not fit goes into further rows.
func Toolbar(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&evenRows{}, objects...)
}

// Grid is a Toolbar with gaps, for buttons that have a fill.
func Grid(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&evenRows{gap: Gap - 2}, objects...)
}

// evenRows remembers its width, because Fyne asks for a height without giving one.
type evenRows struct{ gap, width float32 }

func (l *evenRows) measure(objects []fyne.CanvasObject) (shown []fyne.CanvasObject, cell fyne.Size, rows int) {
	for _, object := range objects {
		if object.Visible() {
			shown, cell = append(shown, object), cell.Max(object.MinSize())
		}
	}
	columns := max(1, len(shown))
	if l.width > 0 {
		columns = max(1, int((l.width+l.gap)/(cell.Width+l.gap)))
	}
	return shown, cell, max(1, (len(shown)+columns-1)/columns)
}

func (l *evenRows) MinSize(objects []fyne.CanvasObject) fyne.Size {
	_, cell, rows := l.measure(objects)
	return fyne.NewSize(cell.Width, float32(rows)*(cell.Height+l.gap)-l.gap)
}

func (l *evenRows) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.width = size.Width
	shown, cell, rows := l.measure(objects)
	columns := (len(shown) + rows - 1) / rows
	for i, object := range shown {
		width := (size.Width+l.gap)/float32(columns) - l.gap
		Place(object, float32(i%columns)*(width+l.gap), float32(i/columns)*(cell.Height+l.gap), width, cell.Height)
	}
}
