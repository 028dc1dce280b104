package studyscreen

import (
	"colony/app/internal/game/study"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/game/controls"
	"colony/core/hex"
	"colony/core/split"
)

func (a *Screen) scene() board.Scene {
	p, f := a.Position(), a.finding()
	scene := board.Scene{Position: *p, Cursor: a.Cursor, Ghost: a.Ghost, Trail: controls.Trail(a.Line, a.Shown)}
	if a.strategy != nil {
		scene.ShutIn = a.strategy.shutIn
	}
	if played := a.played(); played != nil && a.strategy == nil {
		scene.Trail = []board.Mark{{Move: *played, Seat: p.Turn()}}
	}
	if a.Draft != nil {
		scene.Options = a.Draft.Options()
	}
	switch pz := a.puzzle; {
	case a.drafting():
		scene.Picked, scene.Draft = a.Draft.Picked(), a.Draft.Move()
	case a.playback != nil:
		if a.Shown == a.playback.end() {
			scene.ShutIn = a.playback.ShutIn
		}
	case pz != nil && pz.state == revealed:
		scene.Advice = &pz.Better
	case pz != nil && (pz.state == judging || pz.state == solved):
		scene.Draft, scene.Trail = &pz.attempt, nil
	case pz == nil && a.strategy == nil && f != nil:
		for _, r := range f.Best {
			scene.Candidates = append(scene.Candidates, r.Move)
		}
		if pocket := study.PocketAfter(p, scene.Candidates[0]); len(pocket.Hexes) > 0 {
			scene.Pocket, scene.Neck = pocket.Hexes, &pocket.Neck
		}
	}
	if p.Phase() != split.Building {
		scene.Names = a.namesInUse(&scene)
	}
	return scene
}

// namesInUse names the hexes of the moves that are written beside the board, or all if the user asks.
func (a *Screen) namesInUse(scene *board.Scene) map[hex.Hex]string {
	all, used := a.Position().Field().Names(), map[hex.Hex]string{}
	if a.names {
		return all
	}
	moves := a.movesInWords()
	for _, mark := range scene.Trail {
		moves = append(moves, mark.Move)
	}
	if scene.Advice != nil {
		moves = append(moves, *scene.Advice)
	}
	for _, move := range moves {
		if move.Phase != split.Building {
			used[move.To] = all[move.To]
		}
		if move.Phase == split.Splitting {
			used[move.From] = all[move.From]
		}
	}
	return used
}

// movesInWords returns the moves that the small print and the rows speak of.
func (a *Screen) movesInWords() (moves []split.Move) {
	switch pz := a.puzzle; {
	case a.playback != nil:
		return append(a.playback.refutation.Mentions(), a.playback.Moves[0])
	case pz != nil:
		return []split.Move{pz.attempt}
	}
	if remark, _ := a.remark(); remark.Refutation != nil {
		moves = remark.Refutation.Mentions()
	}
	if f := a.finding(); f != nil {
		for _, r := range f.Best {
			moves = append(moves, r.Move)
		}
		if f.Trap != nil {
			moves = append(moves, f.Trap.Move, f.Trap.Reply)
		}
	}
	return moves
}
