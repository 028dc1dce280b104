package kit

import (
	"image"
	"image/color"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// Icon is a line drawing on a square of 24, as the data of an SVG path. A screen may draw its own.
type Icon string

// The icons that several screens use.
const (
	IconBack     Icon = "M20 12H5M11 5L4 12L11 19"
	IconMenu     Icon = "M4 6H20M4 12H20M4 18H20"
	IconClose    Icon = "M6 6L18 18M18 6L6 18"
	IconCheck    Icon = "M4 13L9.5 18.5L20 6"
	IconPlus     Icon = "M12 5V19M5 12H19"
	IconMinus    Icon = "M5 12H19"
	IconPrevious Icon = "M15 5L8 12L15 19"
	IconNext     Icon = "M9 5L16 12L9 19"
	IconFirst    Icon = "M18 5L11 12L18 19M6 5V19"
	IconLast     Icon = "M6 5L13 12L6 19M18 5V19"
	IconPlay     Icon = "M7 4.5L19.5 12L7 19.5Z"
	IconPause    Icon = "M8 5V19M16 5V19"
	IconStop     Icon = "M6 6H18V18H6Z"
	IconFast     Icon = "M4 6L11 12L4 18ZM13 6L20 12L13 18Z"
	IconUndo     Icon = "M9 4L4 9L9 14M4 9H14.5C22 9 22 20 14.5 20H10"
	IconRedo     Icon = "M15 4L20 9L15 14M20 9H9.5C2 9 2 20 9.5 20H14"
	IconTurn     Icon = "M20 3.5V9H14.5M19.6 9C18.4 6 15.5 4 12 4C7.6 4 4 7.6 4 12C4 16.4 7.6 20 12 20" +
		"C15.3 20 18 18 19.3 15.2"
	IconOpen     Icon = "M3 19V5H9L11 8H19V11M3 19L6.5 11H22L18.5 19Z"
	IconSave     Icon = "M12 4V15M7 10.5L12 15.5L17 10.5M4 16V20H20V16"
	IconCopy     Icon = "M9 9H20V20H9ZM5 15H4V4H15V5"
	IconPaste    Icon = "M8 5H5V21H19V5H16M8.5 3H15.5V7.5H8.5Z"
	IconDelete   Icon = "M4 7H20M9 7V4H15V7M6 7L7 20H17L18 7M10 11V16M14 11V16"
	IconEdit     Icon = "M4 20L5 15L16 4L20 8L9 19ZM13.5 6.5L17.5 10.5"
	IconFit      Icon = "M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15"
	IconList     Icon = "M9 6H20M9 12H20M9 18H20M4 6H4.5M4 12H4.5M4 18H4.5"
	IconGraph    Icon = "M4 4V20H20M8 15L12 9L15 13L20 6"
	IconSettings Icon = "M4 6H20M4 12H20M4 18H20M9 3.8V8.2M16 9.8V14.2M8 15.8V20.2"
	IconCode     Icon = "M8 7L3 12L8 17M16 7L21 12L16 17M13.5 4.5L10.5 19.5"
	IconHex      Icon = "M12 2.5L20.2 7.2V16.8L12 21.5L3.8 16.8V7.2Z"
	IconDice     Icon = "M4 4H20V20H4ZM8.4 8.5H8.6M15.4 8.5H15.6M11.9 12H12.1M8.4 15.5H8.6M15.4 15.5H15.6"
	IconHint     Icon = "M9.5 21H14.5M9 17.5C9 14 5.5 13.5 5.5 9.2C5.5 0.9 18.5 0.9 18.5 9.2C18.5 13.5 15 14 15 17.5Z"
	IconHelp     Icon = "M7.5 8.5C7.5 2.5 16.5 2.5 16.5 8.2C16.5 12 12 11.5 12 15.5M11.9 20H12.1"
	IconSearch   Icon = "M10.5 4C14.1 4 17 6.9 17 10.5C17 14.1 14.1 17 10.5 17C6.9 17 4 14.1 4 10.5" +
		"C4 6.9 6.9 4 10.5 4ZM15.5 15.5L20.5 20.5"
	IconCup Icon = "M7 4H17V10C17 16.5 7 16.5 7 10ZM7 6H3.5C3.5 10 5 11 7 11.5M17 6H20.5" +
		"C20.5 10 19 11 17 11.5M12 15V20M8 20H16"
)

// draw returns the icon as a square picture. Fyne could draw it from SVG, but would not thicken its
// lines on a dense screen.
func (i Icon) draw(pixels int, ink color.Color) image.Image {
	const grid, lineWidth = 24, 2
	picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	var outline oksvg.PathCursor
	if outline.CompilePath(string(i)) != nil {
		return picture // a blank button shows the mistake to whoever made it
	}
	scale := float64(pixels) / grid
	pen := rasterx.NewStroker(pixels, pixels, rasterx.NewScannerGV(pixels, pixels, picture, picture.Bounds()))
	width := fixed.Int26_6(lineWidth * scale * 64)
	pen.SetStroke(width, 0, rasterx.RoundCap, rasterx.RoundCap, rasterx.RoundGap, rasterx.Round)
	pen.SetColor(ink)
	outline.AddTo(&rasterx.MatrixAdder{Adder: pen, M: rasterx.Identity.Scale(scale, scale)})
	pen.Draw()
	return picture
}
