package game

import (
	"slices"

	"fyne.io/fyne/v2"

	"colony/app/internal/game/play"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/hex"
	"colony/core/split"
)

// input turns taps and keys into moves, for the game and the analysis board alike.
type input struct {
	submit func(split.Move) error
	// redraw shows the whole screen again, and redrawBoard only the board.
	redraw, redrawBoard func()

	draft   *play.Draft // nil unless a move can be made in the position in view
	drafted *split.Position
	cursor  *hex.Hex
	ghost   *split.Move
	refusal error
}

// draftIn starts a draft in a position unless there is one. Nil stands for no move to make.
func (in *input) draftIn(p *split.Position) {
	if p == in.drafted {
		return
	}
	if in.draft, in.drafted, in.cursor, in.ghost, in.refusal = nil, p, nil, nil, nil; p != nil {
		in.draft = play.NewDraft(p)
	}
}

func (in *input) newBoard(s *shell.Shell) *board.Board {
	b := board.New()
	b.OnZoomed = s.Refresh
	b.OnTapped, b.OnPointed, b.OnDragged, b.OnScrolled = in.pick, in.point, in.drag, in.adjust
	return b
}

// sharingRow returns the controls for how many pieces go.
func (in *input) sharingRow() (*share, fyne.CanvasObject) {
	s := newShare(func(pieces int) { in.edit(func() { in.draft.SetPieces(pieces) }) })
	return s, kit.Across(chipGap,
		square(kit.IconMinus, tr.T("Fewer pieces"), func() { in.adjust(-1) }), kit.Flex(1, s.sketch),
		square(kit.IconPlus, tr.T("More pieces"), func() { in.adjust(1) }),
		kit.Fixed(76, kit.NewButton(kit.Primary, "", tr.T("Go"), in.confirm)))
}

// pick takes a tap on the board.
func (in *input) pick(h hex.Hex) {
	if in.draft == nil {
		return
	}
	confirmed, err := in.draft.Pick(h)
	in.refusal, in.cursor, in.ghost = err, nil, nil
	if confirmed {
		in.confirm()
	} else {
		in.redraw()
	}
}

// confirm plays the draft.
func (in *input) confirm() {
	if in.draft == nil || in.draft.Move() == nil {
		return
	}
	if err := in.submit(*in.draft.Move()); err != nil {
		in.refusal = err
		in.redraw()
	}
}

func (in *input) layingTile() bool { return in.draft != nil && in.drafted.Phase() == split.Building }

// point shows where a click would put the tile.
func (in *input) point(h *hex.Hex) {
	var ghost *split.Move
	if h != nil && in.layingTile() && !slices.Contains(in.draft.Move().Tile[:], *h) {
		ghost = new(in.draft.TileOver(*h))
	}
	if ghost != in.ghost && (ghost == nil || in.ghost == nil || *ghost != *in.ghost) {
		in.ghost = ghost
		in.redrawBoard()
	}
}

func (in *input) drag(h hex.Hex) {
	if in.layingTile() && in.draft.TileOver(h) != *in.draft.Move() {
		in.edit(func() { in.draft.Aim(h) })
	}
}

// adjust turns the tile, or sends more or fewer pieces.
func (in *input) adjust(step int) { in.edit(func() { in.draft.Adjust(step) }) }

// edit changes the draft, if there is one.
func (in *input) edit(change func()) {
	if in.draft != nil {
		in.refusal, in.ghost = nil, nil
		change()
		in.redraw()
	}
}

// cycle moves the keyboard on to another option. Only a stack waits for Enter to be picked.
func (in *input) cycle(step int) {
	in.edit(func() {
		options := in.draft.Options()
		if len(options) == 0 {
			in.draft.Slide(step)
			return
		}
		at := slices.IndexFunc(options, func(h hex.Hex) bool {
			return in.cursor != nil && *in.cursor == h || in.draft.Move() != nil && in.draft.Move().To == h
		})
		if at < 0 && step < 0 {
			at = 0
		}
		next := options[(at+step+len(options))%len(options)]
		if in.drafted.Phase() == split.Splitting && in.draft.Picked() == nil {
			in.cursor = &next
		} else {
			_, in.refusal = in.draft.Pick(next)
		}
	})
}

// choose is Enter: it takes the next step towards a move, so that Enter alone can play a game.
func (in *input) choose() {
	switch {
	case in.draft == nil:
	case in.draft.Move() != nil:
		in.confirm()
	case in.cursor != nil:
		in.pick(*in.cursor)
		in.cycle(1)
	default:
		in.cycle(1)
	}
}

func (in *input) moveKeys(enter func()) []shell.Command {
	return keysOnly(
		shell.Command{Name: tr.T("Next place or stack"), Keys: []string{"Space"}, Do: func() { in.cycle(1) }},
		shell.Command{Name: tr.T("Previous place or stack"), Keys: []string{"BackSpace"}, Do: func() { in.cycle(-1) }},
		shell.Command{Name: tr.T("Pick or confirm"), Keys: []string{"Return"}, Do: enter},
		shell.Command{Name: tr.T("Turn the tile"), Keys: []string{"R"}, Do: func() { in.adjust(1) }, Disabled: !in.layingTile()},
		shell.Command{Name: tr.T("More pieces"), Keys: []string{"Up", "+"}, Do: func() { in.adjust(1) }},
		shell.Command{Name: tr.T("Fewer pieces"), Keys: []string{"Down", "-"}, Do: func() { in.adjust(-1) }},
	)
}
