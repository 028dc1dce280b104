package board

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/ui/kit"
	"colony/app/internal/user/config"
)

// piece is how a stack is drawn. Each seat has a shape as well as a colour.
type piece struct {
	seat, count int
	shutIn      bool
	numbered    bool // even if it is a single piece, which otherwise shows its face
}

var black = config.Colour{A: 0xff}

// piece draws a stack on a hex of the given radius.
func (p *pen) piece(middle point, radius float64, look piece) {
	c := kit.Colours()
	fill, ink := c.Game.Seats[look.seat], c.Game.SeatText[look.seat]
	side, top := kit.Mix(fill, black, 0.3), paint{fill: fill}
	if look.shutIn {
		top = paint{kit.Mix(c.Surface, fill, 0.16), kit.Mix(fill, c.Game.Edge, 0.3), max(1, radius*0.06)}
		side, ink = top.stroke, c.Text
	}
	size, layers := radius*0.5, 1
	if look.count > 1 || look.numbered {
		size, layers = radius*0.62, min(1+(look.count+2)/4, 4)
	}
	rise := at(0, -radius*0.065)
	middle -= rise.times(float64(layers) / 2)
	for layer := range layers {
		p.seatShape(middle, size, look.seat, paint{fill: kit.Mix(side, black, 0.14*float32((layers-layer+1)%2))})
		middle += rise
	}
	p.seatShape(middle, size, look.seat, top)

	if look.count == 1 && !look.numbered {
		p.face(middle, size, fill, ink)
	} else {
		p.text(middle, strconv.Itoa(look.count), max(9, radius*0.7), ink)
	}
	if look.shutIn {
		p.padlock(middle+at(size*0.85, size*0.7), radius*0.2, c.Text, c.Surface)
	}
}

func (p *pen) seatShape(middle point, size float64, seat int, with paint) {
	switch seat {
	case 0:
		p.disc(middle, size, with)
	case 1:
		p.box(middle, size*1.8, size*1.8, size*0.42, with)
	case 2:
		p.polygon(middle+at(0, size*0.04), 5, size*1.16, 0, size*0.25, with)
	default:
		p.polygon(middle, 4, size*1.22, 0, size*0.35, with)
	}
}

func (p *pen) face(middle point, size float64, skin, ink config.Colour) {
	// The smile is the sliver of one disc that shows below another.
	p.disc(middle+at(0, size*0.14), size*0.32, paint{fill: ink})
	p.disc(middle-at(0, size*0.1), size*0.44, paint{fill: skin})
	for _, side := range []float64{-1, 1} {
		p.disc(middle+at(side*size*0.33, -size*0.16), max(1, size*0.13), paint{fill: ink})
	}
}

func (p *pen) padlock(middle point, size float64, ink, halo config.Colour) {
	p.disc(middle-at(0, size*0.2), size*1.3, paint{fill: halo})
	p.box(middle-at(0, size*0.45), size, size*1.3, size/2, paint{stroke: ink, width: max(1, size*0.22)})
	p.box(middle+at(0, size*0.15), size*1.4, size, size*0.2, paint{fill: ink})
}

// arrow draws a line with a barbed head, from the edge of one piece to the edge of another.
func (p *pen) arrow(from, to point, radius, width float64, ink config.Colour) {
	way := (to - from).times(1 / (to - from).length())
	tail, tip := from+way.times(radius*0.62), to-way.times(radius*0.62)
	barb := way.times(max(5, radius*0.22))
	ends := []point{tail, tip - barb*at(1, 1), tip - barb*at(1, -1)}
	for _, layer := range []paint{{fill: kit.Colours().Surface, width: width + 2.5}, {fill: ink, width: width}} {
		p.disc(tip, layer.width/2, paint{fill: layer.fill})
		for _, end := range ends {
			p.line(end, tip, layer.width, layer.fill)
			p.disc(end, layer.width/2, paint{fill: layer.fill})
		}
	}
}

// Token returns a seat's piece, to stand beside its name.
func Token(seat int, size float32) fyne.CanvasObject {
	var p pen
	p.piece(0, float64(size)*0.85, piece{seat: seat, count: 1})
	drawing := container.NewWithoutLayout(p.objects...)
	return kit.Arrange(fyne.NewSquareSize(size), func(room fyne.Size) {
		drawing.Move(fyne.NewPos(room.Width/2, room.Height/2))
	}, drawing)
}
