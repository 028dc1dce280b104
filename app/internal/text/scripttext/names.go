package scripttext

import (
	"colony/ai/eval"
	"colony/app/internal/text/i18n"
)

// values are how a message names a value or its type.
var values = []string{
	i18n.Mark(`the string "%s"`),
	i18n.Mark("a value"),
	i18n.Mark("a name"),
	i18n.Mark("a string"),
	i18n.Mark("a number"),
	i18n.Mark("a boolean"),
	i18n.Mark("a table"),
	i18n.Mark("a function"),
	i18n.Mark("a userdata"),
	i18n.Mark("a hex"),
	i18n.Mark("a move"),
	i18n.Mark("a position"),
	i18n.Mark("string"),
	i18n.Mark("number"),
	i18n.Mark("boolean"),
	i18n.Mark("table"),
	i18n.Mark("function"),
	i18n.Mark("userdata"),
	i18n.Mark("hex"),
	i18n.Mark("move"),
	i18n.Mark("position"),
	i18n.Mark("set of features"),
}

var features = [eval.FeatureCount]string{
	eval.Hexes:      i18n.Mark("hexes"),
	eval.Spare:      i18n.Mark("spare"),
	eval.Territory:  i18n.Mark("territory"),
	eval.Crowded:    i18n.Mark("crowded"),
	eval.Exposed:    i18n.Mark("exposed"),
	eval.OneExit:    i18n.Mark("one_exit"),
	eval.TwoExits:   i18n.Mark("two_exits"),
	eval.Threatened: i18n.Mark("threatened"),
	eval.Sealed:     i18n.Mark("sealed"),
	eval.Mobility:   i18n.Mark("mobility"),
	eval.Height:     i18n.Mark("height"),
	eval.Tempo:      i18n.Mark("tempo"),
	eval.Herd:       i18n.Mark("herd"),
	eval.Intuition:  i18n.Mark("intuition"),
}

// comments are the first lines of the built-in scripts, and all the comments of the starter.
var comments = []string{
	i18n.Mark("Brian's Brain, by Brian Silverman: a cell fires, rests for a step, and is ready again."),
	i18n.Mark("The built-in way to judge a position, written in Lua."),
	i18n.Mark("A stack must be split as evenly as it can be."),
	i18n.Mark("Never looks ahead: plays the split that looks best at once."),
	i18n.Mark("Inner hexes count double, and first stacks start well apart."),
	i18n.Mark("Lays a long, thin field and keeps away from everyone."),
	i18n.Mark("HighLife, B36/S23: Conway's Life with births at six too, which gives it a small replicator."),
	i18n.Mark("Goes for the rivals' tall stacks and tries to shut them in."),
	i18n.Mark("Lays a round field and keeps its pieces together in one herd."),
	i18n.Mark("Norman Packard's snowflake, on hexes: ice grows where it touches exactly one frozen hex."),
	i18n.Mark("Wireworld, by Brian Silverman: electrons run along wires, and can be made to compute."),
	i18n.Mark("A start for your own, which changes nothing yet."),
	i18n.Mark("Move a slider, or remove the dashes from the four lines of code below."),
	i18n.Mark("They keep stacks of four or more off the edge."),
	i18n.Mark("param adds a slider: its name, first value, least and most."),
	i18n.Mark("seat_bonus says how good a position is for a seat, in hexes."),
	i18n.Mark("Each slider of a feature writes a line like this one."),
}
