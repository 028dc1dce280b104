package study

import (
	"math"
	"slices"

	"colony/app/internal/game/play"
	"colony/app/internal/text/i18n"
	"colony/core/hex"
	"colony/core/split"
)

// Captions names each of up to three legal tiles or placements, with what sets it apart from the others.
func Captions(p *split.Position, moves []split.Move) []string {
	names, traits := make([]string, len(moves)), make([][]string, len(moves))
	for i, move := range moves {
		names[i], traits[i] = play.Describe(move, p.Field().Names()), traitsOf(p, move)
		if move.Phase == split.Building {
			names[i] = play.PlaceOf(move.Tile, p.Field().Hexes())
		}
	}
	captions := make([]string, len(moves))
	for i := range moves {
		sharers := func(trait string) (count int) {
			for _, others := range traits {
				if slices.Contains(others, trait) {
					count++
				}
			}
			return count
		}
		rarest := slices.MinFunc(traits[i], func(a, b string) int { return sharers(a) - sharers(b) })
		captions[i] = names[i] + ": " + rarest
	}
	alike := map[string][]split.Tile{}
	for i, caption := range captions {
		alike[caption] = append(alike[caption], moves[i].Tile)
	}
	for i, caption := range captions {
		if len(alike[caption]) > 1 {
			captions[i] = names[i] + ", " + placeAmong(moves[i].Tile, alike[caption]) + caption[len(names[i]):]
		}
	}
	return captions
}

// placeAmong says where a tile lies among two or three that are close together.
func placeAmong(tile split.Tile, tiles []split.Tile) string {
	offset := func(a, b split.Tile) (sum hex.Hex) {
		for i := range a {
			sum = sum.Add(a[i].Sub(b[i]))
		}
		return sum
	}
	order := func(a, b split.Tile) int { return 2*offset(a, b).Q + offset(a, b).R }
	first, last := tr.T("further left"), tr.T("further right")
	if math.Abs(math.Sin(play.Bearing(offset(tiles[0], tiles[1])))) > math.Sqrt2/2 {
		order, first, last = func(a, b split.Tile) int { return offset(a, b).R }, tr.T("higher"), tr.T("lower")
	}
	switch slices.Index(slices.SortedStableFunc(slices.Values(tiles), order), tile) {
	case 0:
		return first
	case len(tiles) - 1:
		return last
	}
	return tr.T("between")
}

// traitsOf says what can be counted of a tile or a placement, the most important first. There is at least one.
func traitsOf(before *split.Position, move split.Move) (traits []string) {
	after, err := before.Play(move)
	if err != nil { // a variant has failed, which the analysis reports
		return []string{""}
	}
	if pocket := PocketAfter(before, move); len(pocket.Hexes) > 0 {
		traits = append(traits, tr.T("pocket of %d", len(pocket.Hexes)))
	}
	if move.Phase == split.Placing {
		ways := exits(&after, after.StepOf(move).To)
		return append(traits, tr.N("%d way out", "%d ways out", ways), longestSlide(after.Field(), move.To))
	}
	if holes(after.Field()) > holes(before.Field()) {
		traits = append(traits, tr.T("leaves a hole"))
	}
	if before.Field().Len() > 0 {
		traits = append(traits, tr.T(fitOf(before.Field(), move.Tile).trait))
	}
	return append(traits, longestSlide(after.Field(), move.Tile[:]...))
}

// fit is how snugly a tile lies, in a few words and in a sentence.
type fit struct{ trait, reason string }

func fitOf(field *split.Field, tile split.Tile) fit {
	switch edges := play.SharedEdges(field, tile); {
	case edges <= 2:
		return fit{i18n.Mark("sticks out"), i18n.Mark("It sticks out, and makes the field longer.")}
	case edges <= 5:
		return fit{i18n.Mark("lies along the rim"), i18n.Mark("It lies along the rim, and keeps the field open.")}
	}
	return fit{i18n.Mark("fills a gap"), i18n.Mark("It fills a gap, and keeps the field round.")}
}

// longestSlide says how far pieces can slide from any of some hexes of an empty field.
func longestSlide(field *split.Field, from ...hex.Hex) string {
	longest := 0
	for _, h := range from {
		cell, _ := field.Cell(h)
		for d := range hex.Directions {
			longest = max(longest, field.Line(cell, d).Len())
		}
	}
	return tr.T("allows a slide of %d", longest)
}
