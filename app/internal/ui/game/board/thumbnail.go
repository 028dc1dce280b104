package board

import (
	"fyne.io/fyne/v2"

	"colony/app/internal/ui/kit"
	"colony/core/split"
)

// Thumbnail returns a small picture of a position: the field, with each hex in its holder's colour. It takes no input.
func Thumbnail(position split.Position) fyne.CanvasObject {
	var picture *fyne.Container
	picture = kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		hexes := position.Field().Hexes()
		if len(hexes) == 0 || size.Width <= 0 || size.Height <= 0 {
			return
		}
		var p pen
		c, v := kit.Colours(), fitAt(hexes, size, 0, 1.1)
		for _, h := range hexes {
			fill := kit.Mix(c.Game.Hex, c.Text, 0.15)
			if stack, held := position.StackAt(h); held {
				fill = c.Game.Seats[stack.Seat]
			}
			p.polygon(v.place(centre(h)), 6, v.radius, 0, 0, paint{fill: fill})
		}
		picture.Objects = p.objects
	})
	return picture
}
