// Package eval names what the computer player looks at in a position, and weighs it in hexes of lead.
//
// The score is a weighted sum of named features. All but one count something that a player can
// see on the board. The last, intuition, is what a value network trained by self-play adds to them.
package eval

// Feature is one thing that the evaluation counts.
type Feature int

// The features. [Feature.About] explains each.
const (
	Hexes Feature = iota
	Spare
	Territory
	Crowded
	Exposed
	OneExit
	TwoExits
	Threatened
	Sealed
	Mobility
	Height
	Tempo
	Herd
	Intuition
	FeatureCount
)

var featureTexts = [FeatureCount]struct{ name, about string }{
	Hexes:      {"hexes", "hexes held, or the points under a variant"},
	Spare:      {"spare", "pieces still to spread, as far as there are free hexes to reach"},
	Territory:  {"territory", "free hexes that the player reaches before anyone else"},
	Crowded:    {"crowded", "spare pieces for which the player's territory has no room"},
	Exposed:    {"exposed", "spare pieces left without room if rivals took every hex that they can land on"},
	OneExit:    {"one_exit", "spare pieces in stacks with one way out"},
	TwoExits:   {"two_exits", "spare pieces in stacks with two ways out"},
	Threatened: {"threatened", "spare pieces that a rival can shut in before their owner moves"},
	Sealed:     {"sealed", "spare pieces with room that no rival can enter"},
	Mobility:   {"mobility", "open directions of all stacks that can split"},
	Height:     {"height", "spare pieces squared, stack by stack, over 16: many pieces in one place"},
	Tempo:      {"tempo", "1 for the player to move"},
	Herd:       {"herd", "the largest connected group, where that breaks ties"},
	Intuition:  {"intuition", "what the learned network adds to the other features, in hexes"},
}

// String returns the feature's name in TOML and Lua.
func (f Feature) String() string { return featureTexts[f].name }

// About says in a line what the feature counts.
func (f Feature) About() string { return featureTexts[f].about }

// featureNamed returns the feature of that name, if there is one.
func featureNamed(name string) (Feature, bool) {
	for f := range FeatureCount {
		if f.String() == name {
			return f, true
		}
	}
	return 0, false
}

// Features holds, for each feature, a seat's amount less that of its leading rival.
type Features [FeatureCount]float64
