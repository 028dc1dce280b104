package board

import (
	"slices"
	"strconv"

	"colony/app/internal/ui/kit"
	"colony/core/split"
)

// pocket tints the hexes of a pocket and rings its neck.
func (p *painter) pocket() {
	ink := p.colours.Accent
	for _, h := range p.Pocket {
		p.hex(h, 0.8, paint{fill: kit.Fade(ink, 0.3)})
	}
	if p.Neck != nil {
		p.disc(p.at(*p.Neck), p.view.radius*0.55, paint{stroke: ink, width: p.stroke(0.14)})
	}
}

// candidates draws the best moves, the best on top and thickest. Each has its rank, so that colour is not the only
// sign.
func (p *painter) candidates() {
	for rank, move := range slices.Backward(p.Candidates) {
		ink, weight := p.colours.Game.Fits, 0.16
		if rank > 0 {
			ink, weight = kit.Mix(ink, p.colours.Muted, 0.6), 0.08
		}
		switch move.Phase {
		case split.Building:
			p.tile(move.Tile, 0.95-0.14*float64(rank), paint{kit.Fade(ink, 0.2), ink, p.stroke(weight / 2)})
		case split.Splitting:
			p.arrow(p.at(move.From), p.at(move.To), p.view.radius*0.8, p.stroke(weight), ink)
		}
	}
	size, ranks := max(11, p.view.radius*0.45), map[point]int{}
	for rank, move := range p.Candidates {
		middle := p.at(move.To)
		if move.Phase == split.Building {
			middle = p.at(move.Tile[1])
		}
		shift := at(size*1.3*float64(ranks[middle]), 0) // several moves may end on one hex
		ranks[middle]++
		p.disc(middle+shift, size*0.75, paint{p.colours.Surface, p.colours.Game.Fits, 2})
		p.text(middle+shift, strconv.Itoa(rank+1), size, p.colours.Text)
	}
}

// shutIn marks where pieces will be shut in, and how many are lost there.
func (p *painter) shutIn() {
	for _, stack := range p.ShutIn {
		size := max(10, p.view.radius*0.36)
		middle := p.at(stack.At) - at(0, p.view.radius*0.66)
		p.hex(stack.At, 0.97, paint{stroke: p.colours.Error, width: p.stroke(0.1)})
		p.box(middle, size*2.8, size*1.4, size*0.5, paint{p.colours.Surface, p.colours.Game.Seats[stack.Seat], 2})
		p.padlock(middle-at(size*0.7, -size*0.05), size*0.36, p.colours.Text, p.colours.Surface)
		p.text(middle+at(size*0.5, 0), strconv.Itoa(stack.Pieces-1), size, p.colours.Text)
	}
}
