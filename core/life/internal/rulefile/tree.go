package rulefile

import (
	"strings"

	"colony/core/life/internal/ruletree"
)

// treePlaces has the order in which a tree asks about the cells, by their number.
var treePlaces = map[int][]int{4: {1, 3, 5, 7, 4}, 8: {0, 2, 6, 8, 1, 3, 5, 7, 4}}

type treeParser struct {
	states   int
	places   []int
	branches []uint32
	nodes    int   // as the header gives it
	depths   []int // of the nodes so far
}

func parseTree(s *section) (*ruletree.Tree, error) {
	var p treeParser
	last := s.heading
	for _, last = range s.lines {
		var err error
		if key, value, ok := strings.Cut(last.text, "="); ok && p.depths == nil {
			err = p.header(last, strings.TrimSpace(key), strings.TrimSpace(value))
		} else {
			err = p.node(last)
		}
		if err != nil {
			return nil, err
		}
	}
	switch {
	case len(p.depths) == 0:
		return nil, last.errorf("the tree has no nodes")
	case len(p.depths) != p.nodes:
		return nil, last.errorf("num_nodes is %d, but there are %d", p.nodes, len(p.depths))
	case p.depths[p.nodes-1] != len(p.places):
		return nil, last.errorf("the last node is the root, so its depth must be %d", len(p.places))
	}
	tree := ruletree.New(p.states, p.places)
	tree.Branches, tree.Root = p.branches, uint32((p.nodes-1)*p.states)
	return tree, nil
}

func (p *treeParser) header(l line, key, value string) (err error) {
	switch strings.ToLower(key) {
	case "num_states":
		p.states, err = l.integer(key, value, 2, 256)
	case "num_nodes":
		p.nodes, err = l.integer(key, value, 1, ruletree.MaxBranches)
	case "num_neighbors":
		neighbours, _ := l.integer(key, value, 4, 8)
		p.places = treePlaces[neighbours]
		if p.places == nil {
			err = l.errorf("%s must be 4 or 8, not %.20q", key, value)
		}
	default:
		err = l.errorf("%.20q is not num_states, num_neighbors or num_nodes", key)
	}
	return err
}

func (p *treeParser) node(l line) error {
	fields := strings.Fields(l.text)
	switch {
	case p.states == 0 || p.places == nil || p.nodes == 0:
		return l.errorf("num_states, num_neighbors and num_nodes must come before the nodes")
	case len(fields) != 1+p.states:
		return l.errorf("a node is its depth and %d branches, but this has %d", p.states, len(fields)-1)
	}
	depth, err := l.integer("the depth", fields[0], 1, len(p.places))
	if err != nil {
		return err
	}
	for _, field := range fields[1:] {
		branch, err := p.branch(l, depth, field)
		if err != nil {
			return err
		}
		p.branches = append(p.branches, uint32(branch))
	}
	p.depths = append(p.depths, depth)
	return nil
}

func (p *treeParser) branch(l line, depth int, text string) (int, error) {
	if depth == 1 {
		return l.integer("a state", text, 0, p.states-1)
	}
	node, err := l.integer("a branch", text, 0, len(p.depths)-1)
	if err != nil || p.depths[node] != depth-1 {
		return 0, l.errorf("%.20q is not an earlier node of depth %d", text, depth-1)
	}
	return node * p.states, nil
}
