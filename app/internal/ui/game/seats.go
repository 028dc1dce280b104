package game

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/game/play"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/game/controls"
	"colony/app/internal/ui/kit"
	"colony/app/internal/user/config"
	"colony/core/split"
)

// seats shows who plays, their scores, and whose turn it is.
type seats struct {
	chips    []*chip
	opponent config.Opponent // whom they name
}

// chip is one seat's piece, name and score.
type chip struct {
	box   *fyne.Container
	back  *canvas.Rectangle
	score *canvas.Text
}

func newSeats(game *play.Game) *seats {
	s := &seats{opponent: game.Opponent}
	for seat := range game.Rules.Players {
		s.chips = append(s.chips, newChip(seat, game.SeatName(seat), seatNote(game, seat)))
	}
	return s
}

// seatNote says which computer plays a seat.
func seatNote(game *play.Game, seat int) string {
	switch level := tr.T("Level %d", game.Opponent.Level); {
	case !game.Computer[seat]:
		return ""
	case game.Opponent.Script != "":
		return config.ScriptName(game.Opponent.Script) + " · " + level
	default:
		return level
	}
}

func newChip(seat int, name, note string) *chip {
	const tokenSize, scoreWidth = 28, 30
	colours := kit.Colours()
	c := &chip{back: &canvas.Rectangle{CornerRadius: kit.Radius, StrokeWidth: 2}, score: kit.Text("", 22, colours.Text)}
	c.score.TextStyle.Bold, c.score.Alignment = true, fyne.TextAlignTrailing
	token := board.Token(seat, tokenSize)
	title, small := kit.Line(name, kit.BodyText, colours.Text), kit.Line(note, kit.SmallText-1, colours.Muted)
	below := kit.Text(name, kit.SmallText, colours.Text) // where there is no room controls.Beside the piece
	c.box = kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		c.back.Resize(size)
		left := float32(tokenSize + 2*kit.Gap)
		room := size.Width - left - scoreWidth - kit.Gap
		narrow := room < 50
		title.Hidden, small.Hidden, below.Hidden = narrow, narrow, !narrow
		kit.Place(title, left, 0, room, size.Height)
		if note != "" {
			kit.Place(title, left, size.Height/2-18, room, 20)
			kit.Place(small, left, size.Height/2+2, room, 14)
		}
		top, height := float32(0), size.Height
		if narrow {
			top, height = 3, height-18
			width := kit.Fit(below, name, kit.SmallText, size.Width-6).Width
			kit.Place(below, (size.Width-width)/2, height, width, 16)
		}
		kit.Place(token, kit.Gap, top, tokenSize, height)
		kit.Place(c.score, size.Width-scoreWidth-kit.Gap-2, top, scoreWidth, height)
	}, c.back, token, title, small, below, c.score)
	return c
}

func (s *seats) show(p *split.Position) {
	colours := kit.Colours()
	for seat, c := range s.chips {
		ink := colours.Game.Seats[seat]
		c.back.FillColor, c.back.StrokeColor = kit.Fade(colours.Text, 0.05), nil
		if !p.Over() && p.Turn() == seat || p.Over() && p.Standing(seat).Result >= 0 {
			c.back.FillColor, c.back.StrokeColor = kit.Fade(ink, 0.14), ink
		}
		c.score.Text, c.score.Hidden = strconv.Itoa(p.Score(seat)), p.Phase() == split.Building
		c.back.Refresh()
		c.score.Refresh()
	}
}

func (s *seats) parts() []kit.Part {
	parts := make([]kit.Part, len(s.chips))
	for i, c := range s.chips {
		parts[i] = kit.Flex(1, c.box)
	}
	return parts
}

func (s *seats) row() fyne.CanvasObject    { return kit.Across(controls.ChipGap, s.parts()...) }
func (s *seats) column() fyne.CanvasObject { return kit.Down(controls.ChipGap, s.parts()...) }
func (s *seats) columnHeight() float32 {
	return float32(len(s.chips))*(controls.RowHeight+controls.ChipGap) - controls.ChipGap
}

// withToken puts a seat's piece before an object.
func withToken(seat int, object fyne.CanvasObject) fyne.CanvasObject {
	return container.NewBorder(nil, nil, board.Token(seat, 30), nil, object)
}
