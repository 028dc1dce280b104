package library

import "colony/app/internal/text/i18n"

var squares = []Entry{
	{
		Name: i18n.Mark("Glider"), Kind: Spaceship, Generations: 4, Finder: "Richard K. Guy", Year: 1969,
		cells: "bo$2bo$3o!",
	},
	{
		Name: i18n.Mark("Lightweight spaceship"), Kind: Spaceship, Generations: 4, Finder: "John Conway", Year: 1970,
		cells: "bo2bo$o$o3bo$4o!",
	},
	{
		Name: i18n.Mark("Middleweight spaceship"), Kind: Spaceship, Generations: 4, Finder: "John Conway", Year: 1970,
		cells: "3bo$bo3bo$o$o4bo$5o!",
	},
	{
		Name: i18n.Mark("Heavyweight spaceship"), Kind: Spaceship, Generations: 4, Finder: "John Conway", Year: 1970,
		cells: "3b2o$bo4bo$o$o5bo$6o!",
	},
	{
		Name: i18n.Mark("Loafer"), Kind: Spaceship, Generations: 7, Finder: "Josh Ball", Year: 2013,
		cells: "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!",
	},
	{
		Name: i18n.Mark("Copperhead"), Kind: Spaceship, Generations: 10, Finder: "zdr", Year: 2016,
		cells: "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!",
	},
	{
		Name: i18n.Mark("Weekender"), Kind: Spaceship, Generations: 7, Finder: "David Eppstein", Year: 2000,
		cells: "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2b2$4bo6bo$5b2o2b2o!",
	},
	{
		Name: i18n.Mark("Spider"), Kind: Spaceship, Generations: 5, Finder: "David Bell", Year: 1997,
		cells: "9bo7bo$3b2obobob2o3b2obobob2o$3obob3o9b3obob3o$o3bobo5bobo5bobo3bo$4b2o6bobo6b2o$b2o9bobo9b2o$" +
			"b2ob2o15b2ob2o$5bo15bo!",
	},
	{
		Name: i18n.Mark("Dart"), Kind: Spaceship, Generations: 3, Finder: "David Bell", Year: 1992,
		cells: "7bo$6bobo$5bo3bo$6b3o6b2$4b2o3b2o$2bo3bobo3bo$b2o3bobo3b2o$o5bobo5bo$bob2obobob2obo!",
	},
	{
		Name: i18n.Mark("Schick engine"), Kind: Spaceship, Generations: 12, Finder: "Paul Schick", Year: 1972,
		cells: "bo2bo$o$o3bo$4o9b2o$6b3o5b2o$6b2ob2o6b3o$6b3o5b2o$4o9b2o$o3bo$o$bo2bo!",
	},
	{
		Name: i18n.Mark("Canada goose"), Kind: Spaceship, Generations: 4, Finder: "Jason Summers", Year: 1999,
		cells: "3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o!",
	},
	{
		Name: i18n.Mark("Gosper glider gun"), Kind: Gun, Generations: 30, Finder: "Bill Gosper", Year: 1970,
		cells: "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
	},
	{
		Name: i18n.Mark("Simkin glider gun"), Kind: Gun, Generations: 120, Finder: "Michael Simkin", Year: 2015,
		cells: "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!",
	},
	{Name: i18n.Mark("Blinker"), Kind: Oscillator, Generations: 2, Finder: "John Conway", Year: 1969, cells: "3o!"},
	{Name: i18n.Mark("Toad"), Kind: Oscillator, Generations: 2, Finder: "Simon Norton", Year: 1970, cells: "b3o$3o!"},
	{
		Name: i18n.Mark("Beacon"), Kind: Oscillator, Generations: 2, Finder: "John Conway", Year: 1970,
		cells: "2o$o$3bo$2b2o!",
	},
	{
		Name: i18n.Mark("Pulsar"), Kind: Oscillator, Generations: 3, Finder: "John Conway", Year: 1970,
		cells: "2b3o3b3o2b2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2b2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$" +
			"2b3o3b3o!",
	},
	{
		Name: i18n.Mark("Pinwheel"), Kind: Oscillator, Generations: 4, Finder: "Simon Norton", Year: 1970,
		cells: "6b2o$6b2o4b2$4b4o$2obo4bo$2obo2bobo$3bo3b2ob2o$3bobo2bob2o$4b4o4b2$4b2o$4b2o!",
	},
	{
		Name: i18n.Mark("Octagon"), Kind: Oscillator, Generations: 5, Finder: "Sol Goodman, Arthur Taber", Year: 1971,
		cells: "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!",
	},
	{
		Name: i18n.Mark("Figure eight"), Kind: Oscillator, Generations: 8, Finder: "Simon Norton", Year: 1970,
		cells: "2o$2obo$4bo$bo$2bob2o$4b2o!",
	},
	{
		Name: i18n.Mark("Kok's galaxy"), Kind: Oscillator, Generations: 8, Finder: "Jan Kok", Year: 1971,
		cells: "2bo2bobo$2obob3o$bo6bo$2o5bob2$bo5b2o$o6bo$b3obob2o$bobo2bo!",
	},
	{
		Name: i18n.Mark("Tumbler"), Kind: Oscillator, Generations: 14, Finder: "George Collins", Year: 1970,
		cells: "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!",
	},
	{
		Name: i18n.Mark("Pentadecathlon"), Kind: Oscillator, Generations: 15, Finder: "John Conway", Year: 1970,
		cells: "2bo4bo$2ob4ob2o$2bo4bo!",
	},
	{
		Name: i18n.Mark("Queen bee shuttle"), Kind: Oscillator, Generations: 30, Finder: "Bill Gosper", Year: 1970,
		cells: "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!",
	},
	{
		Name: i18n.Mark("Twin bees shuttle"), Kind: Oscillator, Generations: 46, Finder: "Bill Gosper", Year: 1971,
		cells: "17b2o$2o15bobo7b2o$2o17bo7b2o$17b3o9b4$17b3o$2o17bo$2o15bobo$17b2o!",
	},
	{
		Name: i18n.Mark("R-pentomino"), Kind: Methuselah, Generations: 1103, Finder: "John Conway", Year: 1969,
		cells: "b2o$2o$bo!",
	},
	{
		Name: i18n.Mark("Acorn"), Kind: Methuselah, Generations: 5206, Finder: "Charles Corderman", Year: 1971,
		cells: "bo$3bo$2o2b3o!",
	},
	{
		Name: i18n.Mark("Rabbits"), Kind: Methuselah, Generations: 17331, Finder: "Andrew Trevorrow", Year: 1986,
		cells: "o3b3o$3o2bo$bo!",
	},
	{Name: i18n.Mark("Pi-heptomino"), Kind: Methuselah, Generations: 173, cells: "3o$obo$obo!"},
	{Name: i18n.Mark("Diehard"), Kind: Vanishing, Generations: 130, cells: "6bo$2o$bo3b3o!"},
	{
		Name: i18n.Mark("First puffer"), Kind: Growing, Finder: "Bill Gosper", Year: 1971,
		cells: "b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$3bo2b2o11b2o2bo$" +
			"2bo3b2o11b2o3bo!",
	},
	{
		Name: i18n.Mark("Puffer train"), Kind: Growing, Finder: "Bill Gosper", Year: 1971,
		cells: "b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!",
	},
	{
		Name: i18n.Mark("Space rake"), Kind: Growing,
		cells: "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bob2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$" +
			"11bo4b2o4b4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!",
	},
	{
		Name: i18n.Mark("Ten cells without end"), Kind: Growing, Finder: "Paul Callahan", Year: 1997,
		cells: "6bo$4bob2o$4bobo$4bo$2bo$obo!",
	},
	{
		Name: i18n.Mark("Max"), Kind: Growing, Finder: "Tim Coe", Year: 1995,
		cells: "18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bobo4bo3bob3o$" +
			"o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obob2o3bo$" +
			"o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$" +
			"b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$" +
			"6b2o4b3o$7b3o$8bo!",
	},
	{Name: i18n.Mark("Block"), Kind: StillLife, cells: "2o$2o!"},
	{Name: i18n.Mark("Beehive"), Kind: StillLife, Finder: "John Conway", Year: 1970, cells: "b2o$o2bo$b2o!"},
	{Name: i18n.Mark("Loaf"), Kind: StillLife, cells: "b2o$o2bo$bobo$2bo!"},
	{Name: i18n.Mark("Boat"), Kind: StillLife, cells: "2o$obo$bo!"},
	{Name: i18n.Mark("Eater"), Kind: StillLife, Finder: "Bill Gosper", Year: 1971, cells: "2o$obo$2bo$2b2o!"},
	{
		Name: i18n.Mark("Replicator"), Kind: Replicator, Generations: 12, Rule: "B36/S23", Finder: "Nathan Thompson",
		Year: 1994, cells: "2b3o$bo2bo$o3bo$o2bo$3o!",
	},
}
