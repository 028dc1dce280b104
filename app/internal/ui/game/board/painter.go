package board

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"colony/app/internal/ui/kit"
	"colony/app/internal/user/config"
	"colony/core/hex"
	"colony/core/split"
)

// painter is the board's renderer. It draws in layers, from the ground up.
type painter struct {
	pen
	board *Board

	// These hold for one frame.
	*Scene
	view    view
	colours *config.Theme
	moving  *Mark // nil if nothing moves
}

func (p *painter) Destroy()                     {}
func (p *painter) Layout(fyne.Size)             { p.Refresh() }
func (p *painter) MinSize() fyne.Size           { return fyne.NewSquareSize(120) }
func (p *painter) Objects() []fyne.CanvasObject { return p.objects }

func (p *painter) Refresh() {
	b := p.board
	p.clear()
	p.Scene, p.view, p.colours, p.moving = &b.scene, b.view(), kit.Colours(), nil
	if b.progress < 1 {
		p.moving = b.moving
	}
	if p.view.radius > 0 {
		p.plane()
		p.ground()
		p.field()
		p.pocket()
		p.trail()
		p.options()
		p.stacks()
		p.arrows()
		p.movingPieces()
		p.draft()
		p.advice()
		p.candidates()
		p.shutIn()
		p.labels()
	}
	canvas.Refresh(b)
}

func (p *painter) at(h hex.Hex) point { return p.view.place(centre(h)) }

// stroke returns the width of a line that is a share of a hex's radius.
func (p *painter) stroke(share float64) float64 { return max(1, p.view.radius*share) }

func (p *painter) hex(h hex.Hex, scale float64, with paint) {
	radius := p.view.radius * scale
	p.polygon(p.at(h), 6, radius, p.view.angle, radius*0.14, with)
}

func (p *painter) tile(tile split.Tile, scale float64, with paint) {
	for _, h := range tile {
		p.hex(h, scale, with)
	}
}

// plane shows the empty grid round a field that is still growing. So faint a fill is lost on black,
// so each hex has an outline.
func (p *painter) plane() {
	outline := kit.Mix(p.colours.Background, p.colours.Muted, 0.75)
	for _, h := range p.Frame {
		p.hex(h, 0.93, paint{kit.Fade(p.colours.Text, 0.05), outline, 1})
	}
	if p.Position.Phase() != split.Building || p.Frame != nil {
		return
	}
	ring, seen := p.Position.Field().Hexes(), map[hex.Hex]bool{}
	if len(ring) == 0 {
		ring = []hex.Hex{{}}
	}
	for _, strength := range []float32{0.07, 0.04} {
		var next []hex.Hex
		for _, from := range ring {
			for d := range hex.Directions {
				if h := from.Neighbour(d); !seen[h] {
					seen[h], next = true, append(next, h)
					p.hex(h, 0.93, paint{kit.Fade(p.colours.Text, strength), outline, 1})
				}
			}
		}
		ring = next
	}
}

// ground is the slab that the hexes lie on. It shows between them, and as the field's thickness.
func (p *painter) ground() {
	edge := p.colours.Game.Edge
	for _, layer := range []struct {
		drop float64
		fill config.Colour
	}{{0.13, kit.Mix(edge, black, 0.25)}, {0, edge}} {
		for _, h := range p.Position.Field().Hexes() {
			radius := p.view.radius*1.03*p.growth(h) + 1
			p.polygon(p.at(h)+at(0, p.view.radius*layer.drop), 6, radius, p.view.angle, radius*0.1,
				paint{fill: layer.fill})
		}
	}
}

// growth returns the size of a hex, which is under 1 while its tile is being laid.
func (p *painter) growth(h hex.Hex) float64 {
	if m := p.moving; m != nil && m.Move.Phase == split.Building && slices.Contains(m.Move.Tile[:], h) {
		return 0.3 + 0.7*p.board.progress
	}
	return 1
}

func (p *painter) field() {
	c, field := &p.colours.Game, p.Position.Field()
	for i, h := range field.Hexes() {
		// Each tile has a shade of its own, as a meadow has patches.
		fill := kit.Mix(c.Hex, c.Edge, 0.05*float32(i/split.TileSize%3))
		cell, _ := field.Cell(h)
		for seat := range p.Position.Players() {
			arriving := p.moving != nil && p.moving.Move.To == h
			if p.Position.Owned(seat).Has(cell) && !arriving {
				fill = kit.Mix(kit.Mix(fill, p.colours.Surface, 0.6), c.Seats[seat], 0.3)
			} else if p.Territory[seat].Has(cell) {
				fill = kit.Mix(kit.Mix(fill, p.colours.Surface, 0.7), c.Seats[seat], 0.2)
			}
		}
		if value := p.Values[h]; value != 0 {
			fill = kit.Mix(fill, p.colours.Accent, 0.25)
		}
		p.hex(h, (0.975-1.3/p.view.radius)*p.growth(h), paint{fill: fill})
		for seat := range p.Position.Players() {
			if p.Territory[seat].Has(cell) {
				p.seatShape(p.at(h), p.view.radius*0.14, seat, paint{fill: kit.Fade(c.Seats[seat], 0.7)})
			}
		}
	}
}

func (p *painter) trail() {
	for _, mark := range p.Trail {
		ink, move := p.colours.Game.Seats[mark.Seat], mark.Move
		if move.Phase == split.Building {
			p.tile(move.Tile, 0.97, paint{kit.Fade(ink, 0.12), ink, p.stroke(0.05)})
		} else {
			p.hex(move.To, 0.97, paint{stroke: ink, width: p.stroke(0.08)})
		}
	}
}

// options marks the outer hexes, the stacks that can split, or where the picked one can go.
func (p *painter) options() {
	if p.Position.Phase() == split.Building || p.Frame != nil {
		return
	}
	c, radius := &p.colours.Game, p.view.radius
	if p.Position.Phase() == split.Placing {
		for cell := range p.Position.Field().Outer().And(p.Position.Free()).All {
			p.disc(p.at(p.Position.Field().Hex(cell)), radius*0.26, paint{stroke: c.Outer, width: p.stroke(0.09)})
		}
		return
	}
	ink := c.Seats[p.Position.Turn()]
	if p.Picked == nil {
		for _, h := range p.Options {
			p.hex(h, 0.97, paint{kit.Fade(p.colours.Surface, 0.75), ink, p.stroke(0.07)})
		}
		return
	}
	p.hex(*p.Picked, 0.97, paint{p.colours.Surface, ink, p.stroke(0.11)})
	for _, h := range p.Options {
		if p.Draft == nil {
			p.line(p.at(*p.Picked), p.at(h), p.stroke(0.07), kit.Fade(ink, 0.35))
		}
		p.disc(p.at(h), radius*0.36, paint{kit.Mix(p.colours.Surface, ink, 0.25), ink, p.stroke(0.07)})
	}
}

func (p *painter) stacks() {
	for _, stack := range p.Position.Stacks() {
		cell, _ := p.Position.Field().Cell(stack.At)
		shutIn := stack.Pieces > 1 && p.Position.Targets(cell).Empty()
		look := piece{seat: stack.Seat, count: stack.Pieces, shutIn: shutIn}
		drafted := p.Draft != nil && p.Draft.Phase == split.Splitting && p.Draft.From == stack.At
		if !drafted && (p.moving == nil || p.moving.Move.To != stack.At) {
			p.piece(p.at(stack.At)+p.hop(stack), p.view.radius, look)
		}
	}
}

// hop lifts the winners' pieces, in a wave from left to right.
func (p *painter) hop(stack split.Stack) point {
	const waves = 3
	if p.board.celebration == 0 || !p.Position.Over() || p.Position.Standing(stack.Seat).Result < 0 {
		return 0
	}
	phase := p.board.celebration*(waves+1) - real(p.at(stack.At))/float64(p.board.Size().Width)
	if phase < 0 || phase > waves {
		return 0
	}
	return at(0, -p.view.radius*0.35*math.Abs(math.Sin(phase*math.Pi)))
}

// arrows shows the latest splits, unless a new one is being drafted.
func (p *painter) arrows() {
	for _, mark := range p.Trail {
		if mark.Move.Phase == split.Splitting && p.Picked == nil {
			ink := kit.Mix(p.colours.Game.Seats[mark.Seat], p.colours.Text, 0.15)
			p.arrow(p.at(mark.Move.From), p.at(mark.Move.To), p.view.radius, p.stroke(0.1), ink)
		}
	}
}

// movingPieces draws the pieces that are on their way.
func (p *painter) movingPieces() {
	if p.moving == nil {
		return
	}
	move, done := p.moving.Move, p.board.progress
	switch move.Phase {
	case split.Placing:
		p.piece(p.at(move.To), p.view.radius*(1.8-0.8*done),
			piece{seat: p.moving.Seat, count: p.Position.Rules().Stack})
	case split.Splitting:
		from, hop := p.at(move.From), 1+0.2*math.Sin(done*math.Pi)
		p.piece(from+(p.at(move.To)-from).times(done), p.view.radius*hop,
			piece{seat: p.moving.Seat, count: move.Pieces})
	}
}
