// Package board draws the splitting game and reports which hex was tapped. It knows no game, only a Scene.
package board

import (
	"time"

	"fyne.io/fyne/v2"

	"colony/core/hex"
	"colony/core/split"

	"colony/app/internal/ui/kit"
)

// Scene is a position and what is drawn over it. Every part but the position may be left out.
type Scene struct {
	Position  split.Position
	Values    map[hex.Hex]float64         // a number on each of these hexes
	Names     map[hex.Hex]string          // small print on each of these hexes
	Territory [split.MaxPlayers]split.Set // free hexes in the colour of a seat
	Trail     []Mark                      // the latest moves
	Advice    *split.Move                 // a hint

	Candidates []split.Move // the best moves of an analysis, the best first
	Pocket     []hex.Hex    // hexes that are joined to the rest only by the Neck
	Neck       *hex.Hex
	ShutIn     []split.Stack // as they will be at the end
	Frame      []hex.Hex     // an editor's plane, which the view fits in place of the field

	Options []hex.Hex   // what the player to move can tap
	Picked  *hex.Hex    // the stack that is about to split
	Draft   *split.Move // a move that waits to be confirmed, legal or not
	Ghost   *split.Move // the tile under the mouse
	Cursor  *hex.Hex    // where the keyboard is
}

// Mark is a move and who made it.
type Mark struct {
	Move split.Move
	Seat int
}

const (
	glideTime       = 420 * time.Millisecond
	celebrationTime = 1500 * time.Millisecond
)

// Board is the widget. It turns and scales the field to fill its room.
type Board struct {
	kit.GestureWidget
	// OnTapped gets the hex that was tapped, or the option beside it if hexes are smaller than a finger.
	OnTapped func(hex.Hex)
	// OnPointed follows the mouse, and OnDragged a finger or a held mouse. Any may be nil.
	OnPointed   func(at *hex.Hex)
	OnDragged   func(hex.Hex)
	OnDragEnded func()
	// OnDragCancelled comes in place of OnDragEnded if the drag was only the start of another gesture.
	OnDragCancelled func()
	// OnScrolled gets 1 for each notch that the wheel turns up, and -1 for down.
	OnScrolled func(step int)
	// OnZoomed is called when a pinch has changed what Zoomed reports. If it is nil, pinches do nothing.
	OnZoomed func()

	scene Scene
	wheel float32 // turned, but not yet by a whole notch
	zoom  float64
	pan   point // in the field's units, from its middle

	from, to    view    // the board glides between them
	moving      *Mark   // the move being shown
	progress    float64 // of the glide, from 0 to 1
	celebration float64 // the progress of the winners' dance, which is 0 outside it
	animation   *fyne.Animation
}

// New returns an empty board.
func New() *Board {
	b := &Board{zoom: 1, progress: 1}
	b.ExtendBaseWidget(b)
	return b
}

// Draw shows a scene at once. A glide that is under way goes on if the position is the same.
func (b *Board) Draw(scene Scene) {
	if !scene.samePosition(&b.scene) {
		b.moving = nil
	}
	b.scene = scene
	b.aim()
	b.Refresh()
}

// Animate shows a scene that the given move has just led to, and animates the move.
func (b *Board) Animate(scene Scene, move Mark) {
	b.from = b.view()
	b.scene, b.moving, b.progress = scene, &move, 0
	b.aim()
	if move.Move.Phase == split.Building {
		b.reveal(move.Move.Tile[1])
	} else {
		b.reveal(move.Move.To)
	}
	if b.animation != nil {
		b.animation.Stop()
	}
	length := glideTime
	if scene.Position.Over() {
		length += celebrationTime
	}
	b.animation = fyne.NewAnimation(length, func(done float32) {
		elapsed := float64(done) * length.Seconds()
		b.progress, b.celebration = 1, 0
		if glide := elapsed / glideTime.Seconds(); glide < 1 {
			b.progress = glide * glide * (3 - 2*glide) // eased at both ends
		} else if done < 1 {
			b.celebration = (elapsed - glideTime.Seconds()) / celebrationTime.Seconds()
		}
		b.Refresh()
	})
	b.animation.Curve = fyne.AnimationLinear
	b.animation.Start()
}

// Centre returns where the middle of a hex is drawn.
func (b *Board) Centre(h hex.Hex) fyne.Position { return b.view().place(centre(h)).position() }

// Scene returns what is on show.
func (b *Board) Scene() Scene { return b.scene }

// Resize implements fyne.CanvasObject.
func (b *Board) Resize(size fyne.Size) {
	b.to = b.fit(size)
	b.BaseWidget.Resize(size)
}

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer { return &painter{board: b} }

func (b *Board) aim() { b.to = b.fit(b.Size()) }

func (b *Board) view() view {
	if b.progress >= 1 || b.from.radius == 0 {
		return b.to
	}
	return b.from.towards(b.to, b.progress)
}

func (s *Scene) empty() bool { return s.Position.Field() == nil }

func (s *Scene) samePosition(other *Scene) bool {
	return !s.empty() && !other.empty() && s.Position.Hash() == other.Position.Hash()
}
