package workshop

import (
	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/kit"
	"colony/core/lua"
)

// topic is a line of code and what it is for.
type topic struct{ code, about string }

var positionTopics = []topic{
	{"position.turn .players .phase .tiles_left .rules", i18n.Mark("Whose move it is, and how far the game has come.")},
	{"position:hexes() :stacks(seat) :held(seat) :herd(seat)", i18n.Mark("The field, and what a seat holds of it.")},
	{
		"position:owner(hex) :pieces(hex) :is_free(hex) :is_outer(hex) :neighbours(hex) :targets(hex)",
		i18n.Mark("What is on a hex and around it."),
	},
	{
		`position:contacts(seat, "rival" "own" "free" "edge", height) :contact_pieces(...)`,
		i18n.Mark("Counts what a seat's stacks touch, much faster than a loop."),
	},
	{"position:regions() :region(hex) :room(hex) :distance(from, to)", i18n.Mark("How the free hexes are connected.")},
	{"print(...)", i18n.Mark("Writes a line below the code.")},
	{"move.hexes .from .to .pieces", i18n.Mark("The parts of a move.")},
	{"hex(q, r) .q .r :distance(other) :neighbour(1)", i18n.Mark("A place on the grid.")},
}

var topics = [...][]topic{
	lua.Player: append([]topic{
		{"weights.mobility = 0.2", i18n.Mark("Changes what a feature is worth.")},
		{exampleParam, i18n.Mark("A number of your own, with a slider: its name, value, least and most.")},
		{
			"function seat_bonus(position, seat)",
			i18n.Mark("Returns what a seat has, in hexes. The best rival's is subtracted."),
		},
		{
			"function tile_bonus(position, move) placement_bonus(position, move)",
			i18n.Mark("Returns hexes to add to the judgement of a move."),
		},
		{"function bonus(position, seat, features)", i18n.Mark("Returns hexes to add to the judgement of a position.")},
		{"function evaluate(position, seat, features)", i18n.Mark("Returns the whole judgement: the lead in hexes.")},
		{
			"function score_tile(position, move) score_placement(position, move)",
			i18n.Mark("Rates a move. The highest is played."),
		},
		{"function choose(position, moves)", i18n.Mark("Returns the move to play, or nil to let the computer think.")},
		{"position.last_move :moves() :after(move) :features(seat) :estimate(seat)", i18n.Mark("For looking ahead.")},
	}, positionTopics...),
	lua.Variant: append([]topic{
		{
			"function allow_tile(position, move) allow_placement(...) allow_split(...)",
			i18n.Mark("Returns whether a move is legal."),
		},
		{"function score(position, seat)", i18n.Mark("Returns a seat's points.")},
	}, positionTopics...),
	lua.LifeRule: {
		{
			"function next_state(cell, count, neighbours)",
			i18n.Mark("Returns a cell's next state. count[1] is its living neighbours."),
		},
		{"states = 3", i18n.Mark("How many states there are, with the empty one.")},
		{`grid = "squares" "hexes" "cross"`, i18n.Mark("Whether a cell has eight, six or four neighbours.")},
	},
}

func (w *screen) showHelp() {
	rows := kit.Column(kit.Gap + 4)
	for _, t := range topics[w.draft.source().Kind()] {
		rows.Add(kit.Column(2,
			kit.NewProse(t.code, kit.BodyText-1, kit.Colours().Accent),
			kit.NewProse(tr.T(t.about), kit.SmallText+1, kit.Colours().Muted)))
	}
	w.shell.Sheet(tr.T("What a script can do"), kit.Pad(kit.Gap+4, rows))
}
