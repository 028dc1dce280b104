package board

import (
	"testing"

	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
	"colony/app/internal/wcag"
	"colony/core/hex"
	"colony/core/split"
)

// contrastAt returns how well the clearest hexagon that is drawn on a hex shows on the background.
func contrastAt(b *Board, h hex.Hex) (best float64) {
	for _, object := range test.WidgetRenderer(b).Objects() {
		shape, ok := object.(*canvas.Polygon)
		if ok && (pointOf(shape.Position().AddXY(shape.Size().Width/2,
			shape.Size().Height/2))-pointOf(b.Centre(h))).length() < 1 {
			best = max(best, wcag.Contrast(shape.FillColor, kit.Colours().Background))
			if shape.StrokeWidth >= 1 {
				best = max(best, wcag.Contrast(shape.StrokeColor, kit.Colours().Background))
			}
		}
	}
	return best
}

func TestWhereATileMayGoShowsInEveryTheme(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	for _, name := range w.Config.Themes() {
		w.ChangeSettings(func(s *config.Settings) { s.Window.Theme = name })
		position := played(t, 1, 2, 2)
		b := New()
		b.Resize(uitest.Phone)
		b.Draw(Scene{Position: position})
		for _, laid := range position.Field().Hexes() {
			for d := range hex.Directions {
				for _, free := range []hex.Hex{laid.Neighbour(d), laid.Neighbour(d).Neighbour(d)} {
					if _, taken := position.Field().Cell(free); !taken && contrastAt(b, free) < wcag.Graphics {
						t.Fatalf("%s: the empty hex %v has a contrast of %.1f", name, free, contrastAt(b, free))
					}
				}
			}
		}
		far := split.Move{Phase: split.Building}
		for i := range far.Tile {
			far.Tile[i] = hex.Hex{Q: 20 + i}
		}
		for _, scene := range []Scene{
			{Position: position, Ghost: &far}, {Position: position, Draft: &far}, {Position: position, Advice: &far},
		} {
			b.Draw(scene)
			if contrastAt(b, far.Tile[0]) < wcag.Graphics {
				t.Errorf("%s: a tile that is not yet laid has a contrast of %.1f", name, contrastAt(b, far.Tile[0]))
			}
		}
	}
}
