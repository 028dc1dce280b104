package controls

import (
	"fyne.io/fyne/v2"

	"colony/app/internal/ui/kit"
	"colony/core/split"
)

// MoveButtons adjust and confirm the move in hand.
type MoveButtons struct {
	input           *Input
	lay, place      *kit.Button
	share           *share
	laying, sharing fyne.CanvasObject
}

// NewMoveButtons returns the buttons of an input. The extra parts come first in the row for a tile.
func NewMoveButtons(in *Input, extra ...kit.Part) *MoveButtons {
	b := &MoveButtons{
		input: in,
		lay:   kit.NewButton(kit.Primary, kit.IconCheck, tr.T("Lay"), in.confirm),
		place: kit.NewButton(kit.Primary, kit.IconCheck, tr.T("Start here"), in.confirm),
		share: newShare(func(pieces int) { in.Edit(func() { in.Draft.SetPieces(pieces) }) }),
	}
	turn := kit.NewButton(kit.Plain, kit.IconTurn, tr.T("Turn"), func() { in.adjust(1) })
	b.laying = kit.Across(ChipGap, append(extra, kit.Flex(1, turn), kit.Flex(1, b.lay))...)
	b.sharing = kit.Across(ChipGap,
		Square(kit.IconMinus, tr.T("Fewer pieces"), func() { in.adjust(-1) }), kit.Flex(1, b.share.Sketch),
		Square(kit.IconPlus, tr.T("More pieces"), func() { in.adjust(1) }),
		kit.Fixed(76, kit.NewButton(kit.Primary, "", tr.T("Go"), in.confirm)))
	return b
}

// Row returns the row for the move in hand, or nil if there is nothing to confirm yet.
func (b *MoveButtons) Row() fyne.CanvasObject {
	switch draft, p := b.input.Draft, b.input.drafted; {
	case draft == nil:
	case p.Phase() == split.Building:
		b.lay.SetEnabled(draft.Ready())
		return b.laying
	case p.Phase() == split.Placing:
		b.place.SetEnabled(draft.Ready())
		return b.place
	case draft.Move() != nil:
		stack, _ := p.StackAt(draft.Move().From)
		b.share.set(stack, draft.Move().Pieces)
		return b.sharing
	}
	return nil
}
