package board

import (
	"math"
	"strconv"

	"colony/app/internal/ui/kit"
	"colony/core/hex"
	"colony/core/split"
)

// draft shows what the move in hand would do.
func (p *painter) draft() {
	if p.Ghost != nil {
		p.tile(p.Ghost.Tile, 0.9,
			paint{kit.Fade(p.colours.Text, 0.1), kit.Mix(p.colours.Background, p.colours.Text, 0.7), p.stroke(0.07)})
	}
	if p.Draft == nil {
		return
	}
	move, seat, radius := *p.Draft, p.Position.Turn(), p.view.radius
	ink := p.colours.Game.Seats[seat]
	switch move.Phase {
	case split.Building:
		p.draftTile(move)
	case split.Placing:
		p.hex(move.To, 0.97, paint{p.colours.Surface, ink, p.stroke(0.11)})
		p.piece(p.at(move.To), radius, piece{seat: seat, count: p.Position.Rules().Stack})
	case split.Splitting:
		stack, _ := p.Position.StackAt(move.From)
		p.hex(move.To, 0.97, paint{p.colours.Surface, ink, p.stroke(0.11)})
		p.piece(p.at(move.From), radius, piece{seat: seat, count: stack.Pieces - move.Pieces, numbered: true})
		p.piece(p.at(move.To), radius, piece{seat: seat, count: move.Pieces, numbered: true})
		p.arrow(p.at(move.From), p.at(move.To), radius, p.stroke(0.12), ink)
	}
}

// draftTile crosses out a tile that does not fit, so that colour is not the only sign.
func (p *painter) draftTile(move split.Move) {
	fits, ink := p.Position.Check(move) == nil, p.colours.Game.Fits
	if !fits {
		ink = p.colours.Game.Misfit
	}
	for _, h := range move.Tile {
		p.hex(h, 0.97, paint{kit.Fade(ink, 0.4), ink, p.stroke(0.09)})
		if !fits {
			for _, arm := range []point{at(0.25, 0.25), at(0.25, -0.25)} {
				arm = arm.times(p.view.radius)
				p.line(p.at(h)-arm, p.at(h)+arm, p.stroke(0.09), ink)
			}
		}
	}
}

func (p *painter) advice() {
	if p.Advice == nil {
		return
	}
	move, ink := *p.Advice, p.colours.Game.Fits
	outline := paint{kit.Fade(ink, 0.25), ink, p.stroke(0.1)}
	switch move.Phase {
	case split.Building:
		p.tile(move.Tile, 0.97, outline)
	case split.Placing:
		p.hex(move.To, 0.97, outline)
	case split.Splitting:
		p.hex(move.To, 0.97, outline)
		p.arrow(p.at(move.From), p.at(move.To), p.view.radius, p.stroke(0.12), ink)
		p.badge(move.To, strconv.Itoa(move.Pieces), 0.65)
	}
}

// labels adds the names, values and cursor, which nothing may cover.
func (p *painter) labels() {
	for _, h := range p.Position.Field().Hexes() {
		if value, ok := p.Values[h]; ok {
			p.badge(h, strconv.FormatFloat(math.Round(value*100)/100, 'f', -1, 64), 0.42)
		} else if name, ok := p.Names[h]; ok {
			p.name(h, name)
		}
	}
	if p.Cursor != nil {
		p.hex(*p.Cursor, 1.08, paint{stroke: p.colours.Text, width: p.stroke(0.08)})
	}
}

// name writes on a label at the foot of a hex, so that it can be read over a piece or an arrow.
func (p *painter) name(h hex.Hex, name string) {
	size := min(max(11, p.view.radius*0.34), 16)
	middle := p.at(h) + at(0, max(p.view.radius*0.7, size*1.2))
	p.box(middle, size*(0.62*float64(len(name))+0.4), size*1.15, size*0.4,
		paint{fill: kit.Fade(p.colours.Surface, 0.92)})
	p.text(middle, name, size, p.colours.Text)
}

// badge writes on a hex: in its middle, or on a label below the stack that stands there.
func (p *painter) badge(h hex.Hex, text string, share float64) {
	middle, size := p.at(h), max(9, p.view.radius*share)
	if _, taken := p.Position.StackAt(h); taken {
		size = max(9, size*0.8)
		middle += at(0, p.view.radius*0.62)
		p.box(middle, size*(0.6*float64(len(text))+0.7), size*1.3, size*0.5,
			paint{p.colours.Surface, p.colours.Muted, 1})
	}
	p.text(middle, text, size, p.colours.Text)
}
