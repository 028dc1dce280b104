package workshop

import (
	"colony/app/internal/ui/shell"
	"colony/core/lua"
)

const exampleParam = `local edge = param("edge", 0.1, 0, 1)`

// template returns the name and the text of a new script that works, with comments in the user's language.
func template(kind lua.Kind) (name, text string) {
	switch kind {
	case lua.Variant:
		return "my-variant", "-- " + tr.T("Pieces must slide at least two hexes.") + `

function allow_split(position, move)
  return move.from:distance(move.to) >= 2
end
`
	case lua.LifeRule:
		return "my-rule", "-- " + tr.T("Born with three neighbours, lives with two or three.") + `

function next_state(cell, count)
  return count[1] == 3 or cell == 1 and count[1] == 2
end
`
	default:
		return "my-player", "-- " + tr.T("Keeps tall stacks off the edge.") + "\n\n" + exampleParam + `

function seat_bonus(position, seat)
  local sides = position:contacts(seat, "edge", 4)
  return -edge * sides
end
`
	}
}

func (w *screen) askKind() {
	var commands []shell.Command
	for kind, name := range kindNames {
		commands = append(commands, shell.Command{Name: tr.T(name), Do: func() {
			name, text := template(lua.Kind(kind))
			w.show(newDraft(w.library, name, text))
		}})
	}
	w.shell.Menu(tr.T("New script"), commands)
}
