package controls

import (
	"slices"

	"colony/app/internal/game/play"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/shell"
	"colony/core/hex"
	"colony/core/split"
)

// Input turns taps and keys into moves, for the game and the analysis board alike.
type Input struct {
	Submit func(split.Move) error
	// Redraw shows the whole screen again, and RedrawBoard only the board.
	Redraw, RedrawBoard func()

	Draft   *play.Draft // nil unless a move can be made in the position in view
	drafted *split.Position
	Cursor  *hex.Hex
	Ghost   *split.Move
	Refusal error
}

// DraftIn starts a draft in a position unless there is one. Nil stands for no move to make.
func (in *Input) DraftIn(p *split.Position) {
	if p == in.drafted {
		return
	}
	in.Draft, in.drafted, in.Cursor, in.Ghost, in.Refusal = nil, p, nil, nil, nil
	if p != nil {
		in.Draft = play.NewDraft(p)
	}
}

// NewBoard returns a board whose taps come here.
func (in *Input) NewBoard(s *shell.Shell) *board.Board {
	b := board.New()
	b.OnZoomed = s.Refresh
	b.OnTapped, b.OnPointed, b.OnDragged, b.OnScrolled = in.Pick, in.point, in.drag, in.adjust
	return b
}

// Pick takes a tap on the board.
func (in *Input) Pick(h hex.Hex) {
	if in.Draft == nil {
		return
	}
	confirmed, err := in.Draft.Pick(h)
	in.Refusal, in.Cursor, in.Ghost = err, nil, nil
	if confirmed {
		in.confirm()
	} else {
		in.Redraw()
	}
}

// confirm plays the draft.
func (in *Input) confirm() {
	if in.Draft == nil || in.Draft.Move() == nil {
		return
	}
	if err := in.Submit(*in.Draft.Move()); err != nil {
		in.Refusal = err
		in.Redraw()
	}
}

// LayingTile reports whether the move in hand is a tile.
func (in *Input) LayingTile() bool { return in.Draft != nil && in.drafted.Phase() == split.Building }

// point shows where a click would put the tile.
func (in *Input) point(h *hex.Hex) {
	var ghost *split.Move
	if h != nil && in.LayingTile() && !slices.Contains(in.Draft.Move().Tile[:], *h) {
		ghost = new(in.Draft.TileOver(*h))
	}
	if ghost != in.Ghost && (ghost == nil || in.Ghost == nil || *ghost != *in.Ghost) {
		in.Ghost = ghost
		in.RedrawBoard()
	}
}

func (in *Input) drag(h hex.Hex) {
	if in.LayingTile() && in.Draft.TileOver(h) != *in.Draft.Move() {
		in.Edit(func() { in.Draft.Aim(h) })
	}
}

// adjust turns the tile, or sends more or fewer pieces.
func (in *Input) adjust(step int) { in.Edit(func() { in.Draft.Adjust(step) }) }

// Edit changes the draft, if there is one.
func (in *Input) Edit(change func()) {
	if in.Draft != nil {
		in.Refusal, in.Ghost = nil, nil
		change()
		in.Redraw()
	}
}

// cycle moves the keyboard on to another option. Only a stack waits for Enter to be picked.
func (in *Input) cycle(step int) {
	in.Edit(func() {
		options := in.Draft.Options()
		if len(options) == 0 {
			in.Draft.Slide(step)
			return
		}
		at := slices.IndexFunc(options, func(h hex.Hex) bool {
			return in.Cursor != nil && *in.Cursor == h || in.Draft.Move() != nil && in.Draft.Move().To == h
		})
		if at < 0 && step < 0 {
			at = 0
		}
		next := options[(at+step+len(options))%len(options)]
		if in.drafted.Phase() == split.Splitting && in.Draft.Picked() == nil {
			in.Cursor = &next
		} else {
			_, in.Refusal = in.Draft.Pick(next)
		}
	})
}

// Choose is Enter: it takes the next step towards a move, so that Enter alone can play a game.
func (in *Input) Choose() {
	switch {
	case in.Draft == nil:
	case in.Draft.Move() != nil:
		in.confirm()
	case in.Cursor != nil:
		in.Pick(*in.Cursor)
		in.cycle(1)
	default:
		in.cycle(1)
	}
}

// MoveKeys returns the keys that make a move.
func (in *Input) MoveKeys(enter func()) []shell.Command {
	more := func() { in.adjust(1) }
	return KeysOnly(
		shell.Command{Name: tr.T("Next place or stack"), Keys: []string{"Space"}, Do: func() { in.cycle(1) }},
		shell.Command{Name: tr.T("Previous place or stack"), Keys: []string{"BackSpace"}, Do: func() { in.cycle(-1) }},
		shell.Command{Name: tr.T("Pick or confirm"), Keys: []string{"Return"}, Do: enter},
		shell.Command{Name: tr.T("Turn the tile"), Keys: []string{"R"}, Do: more, Disabled: !in.LayingTile()},
		shell.Command{Name: tr.T("More pieces"), Keys: []string{"Up", "+"}, Do: more},
		shell.Command{Name: tr.T("Fewer pieces"), Keys: []string{"Down", "-"}, Do: func() { in.adjust(-1) }},
	)
}
