package pattern

import "slices"

// findList looks for a list among the first records of a file. complete says that those are all it has.
func findList(head []record, complete bool) *list {
	var pairs, triples []int // indices of the head
	for i, r := range head {
		if text := trim(r.text); len(text) == 0 || isComment(text) {
			continue
		}
		if l := namedColumns(r); l != nil && len(pairs)+len(triples) == 0 {
			l.start = r.at + len(r.text)
			return l
		}
		fields := values(nil, r)
		_, labelled := labelledColumns(fields)
		switch n := leadingNumbers(fields); {
		case n == 2, labelled, n > 2 && areSeveralPairs(r.text):
			pairs = append(pairs, i)
		case n == 3 && len(fields) == 3:
			triples = append(triples, i)
		}
	}
	l, cells := &list{columns: pairColumns}, pairs
	if len(triples) > len(pairs) {
		l.columns, cells = columnsOfTriples(head, triples), triples
	}
	if len(cells) == 0 {
		return nil
	}
	for _, i := range cells {
		l.places = append(l.places, head[i].at)
	}
	if l.start = l.places[0]; complete {
		l.passCount(head, cells)
	}
	return l
}

// columnsOfTriples tells cube coordinates from pairs with a state. Other triples are bad pairs.
func columnsOfTriples(head []record, triples []int) []column {
	var cubes, states, others int
	for _, i := range triples {
		var n [3]float64
		for j, field := range values(nil, head[i]) {
			n[j], _ = number(field) // they are known to be numbers
		}
		switch {
		case n == [3]float64{}: // it could be either
		case n[0]+n[1]+n[2] == 0:
			cubes++
		case n[2] == 0 || n[2] == 1:
			states++
		default:
			others++
		}
	}
	switch {
	case cubes > states, states == 0 && head[triples[0]].bracket == '(':
		return cubeColumns
	case others == 0:
		return stateColumns
	}
	return pairColumns
}

// passCount begins the list after a line that ends in the number of its cells, as after "20 20" and "5".
func (l *list) passCount(head []record, cells []int) {
	for skipped := range min(2, len(cells)-2) {
		at := cells[skipped]
		if at == 0 || slices.Contains(cells, at-1) {
			continue
		}
		fields := tokens(nil, head[at-1].text)
		if len(fields) == 0 || leadingNumbers(fields) < len(fields) {
			continue
		}
		if count, _ := number(fields[len(fields)-1]); int(count) == len(cells)-skipped {
			l.start, l.counted = head[at].at, true
		}
	}
}
