package split

// Held returns the number of hexes that a seat holds.
func (p *Position) Held(seat int) int { return p.owned[seat].Len() }

// Score returns a seat's points: its hexes, unless a variant counts otherwise.
func (p *Position) Score(seat int) int {
	if p.rules.Variant != nil {
		return p.rules.Variant.Score(p, seat)
	}
	return p.Held(seat)
}

// Herd returns the size of a seat's largest connected group of hexes.
func (p *Position) Herd(seat int) int {
	largest := 0
	for rest := p.owned[seat]; rest.Len() > largest; {
		herd := p.field.Flood(Only(rest.First()), rest)
		largest, rest = max(largest, herd.Len()), rest.Without(herd)
	}
	return largest
}

// Standing is how a seat would do if the game ended now.
type Standing struct {
	// Result is 1 for a win alone, 0 for a shared first place and -1 for a loss.
	Result int
	// Lead is the seat's points less those of the best other seat.
	Lead int
}

// Standing returns how a seat would do if the game ended now, with the tiebreak applied.
func (p *Position) Standing(seat int) Standing {
	var scores [MaxPlayers]int
	rival := (seat + 1) % p.rules.Players
	for s := range p.rules.Players {
		scores[s] = p.Score(s)
	}
	for s := range p.rules.Players {
		if s != seat && scores[s] > scores[rival] {
			rival = s
		}
	}
	lead := scores[seat] - scores[rival]
	edge := lead
	if lead == 0 && p.rules.Tiebreak == TiebreakHerd {
		herd := p.Herd(seat)
		edge = herd
		for s := range p.rules.Players {
			if s != seat && scores[s] == scores[seat] {
				edge = min(edge, herd-p.Herd(s))
			}
		}
	}
	return Standing{Result: max(-1, min(1, edge)), Lead: lead}
}

// Leaders returns the seats in first place. At the end, one is the winner and several have drawn.
func (p *Position) Leaders() []int {
	var leaders []int
	for seat := range p.rules.Players {
		if p.Standing(seat).Result >= 0 {
			leaders = append(leaders, seat)
		}
	}
	return leaders
}
