package library

import "colony/app/internal/text/i18n"

// No finder is on record for these: they are single seeds, or turn up by themselves in random fields.
var hexes = []Entry{
	{Name: i18n.Mark("Flower"), Kind: Growing, Rule: "B2/S12H", cells: "o2bo$2bo$bo2bo$o5bo$2bo2bo$4bo$3bo2bo!"},
	{Name: i18n.Mark("Propeller"), Kind: Oscillator, Generations: 2, Rule: "B2/S12H", cells: "bo$o$2bo!"},
	{Name: i18n.Mark("Wreath"), Kind: Oscillator, Generations: 3, Rule: "B2/S12H", cells: "obo2$o3bo2$2bobo!"},
	{
		Name: i18n.Mark("Hex glider"), Kind: Spaceship, Generations: 5, Rule: "B2/S35H", RuleFinder: "Carter Bays",
		cells: "3bo$b2o$bo3bo$o2bo$5b2o$2bobo$4bo!",
	},
	{
		Name: i18n.Mark("Ripple"), Kind: Oscillator, Generations: 15, Rule: "B2/S35H", RuleFinder: "Carter Bays",
		cells: "b2o$o3bo$o4bo2$bo4bo$2bo3bo$4b2o!",
	},
	{Name: i18n.Mark("Snowflake"), Kind: Growing, Rule: "B1/S0123456H", RuleFinder: "Norman Packard", cells: "o!"},
	{
		Name: i18n.Mark("Hex replicator"), Kind: Replicator, Generations: 8, Rule: "B135/S135H",
		RuleFinder: "Edward Fredkin", cells: "2o$o$3o!",
	},
	{Name: i18n.Mark("Flip-flop"), Kind: Oscillator, Generations: 2, Rule: "B2/S34H", cells: "2o!"},
	{Name: i18n.Mark("Ring"), Kind: Oscillator, Generations: 3, Rule: "B2/S34H", cells: "2o$obo$b2o!"},
	{Name: i18n.Mark("Bat"), Kind: Oscillator, Generations: 4, Rule: "B2/S34H", cells: "2o$obo!"},
	{Name: i18n.Mark("Spinner"), Kind: Oscillator, Generations: 12, Rule: "B2/S34H", cells: "b3o$o$2b2o!"},
	{Name: i18n.Mark("Dancer"), Kind: Oscillator, Generations: 48, Rule: "B2/S34H", cells: "3o$b2o$o3bo!"},
}
