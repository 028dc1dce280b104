package player_test

import (
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"colony/ai/analysis"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/testgames"
	"colony/ai/player"
)

func TestPonderingSavesWorkAndTeachesNothing(t *testing.T) {
	var nodes [2]int64
	for _, start := range testgames.Positions(t, "", 3)[:40] {
		for pondered := range nodes {
			pl, p := newPlayer(t, func(s *player.Settings) { s.HashMB = 8 }), start
			report, err := pl.Choose(t.Context(), p, player.Limits{Nodes: 300}, nil)
			p.Advance(p.StepOf(report.Move))
			if err != nil || p.Over() || p.Turn() == start.Turn() || p.Held(0) > 5 {
				continue
			}
			if known := pl.Memory(); pondered == 1 {
				pl.Ponder(t.Context(), p, player.Limits{Nodes: 2000})
				if !reflect.DeepEqual(known, pl.Memory()) {
					t.Fatal("it learnt from moves that nobody made")
				}
			}
			p.Advance(new(evaluation.Evaluator).AppendLikeliest(nil, &p, 1)[0])
			if report, err = pl.Choose(t.Context(), p, player.Limits{Depth: 2}, nil); err != nil {
				t.Fatal(err)
			}
			nodes[pondered] += report.Nodes
		}
	}
	if nodes[1] > nodes[0]*8/10 {
		t.Errorf("the replies took %d nodes, and %d after pondering", nodes[0], nodes[1])
	}
}

func TestNetworksAreLoadedOrRefusedByFile(t *testing.T) {
	trained := os.DirFS("../internal/evaluation/trained")
	networks, err := player.LoadNetworks(trained)
	if err != nil {
		t.Fatal(err)
	}
	folder := fstest.MapFS{}
	for _, name := range []string{
		"intuition.bin", "intuition-cramped.bin", "policy.bin", "reranker.bin", "field.bin", "fitted.json",
	} {
		data, _ := fs.ReadFile(trained, name)
		folder[name] = &fstest.MapFile{Data: data}
	}
	folder["intuition.bin"] = folder["reranker.bin"]
	swapped, err := player.LoadNetworks(folder)
	if err != nil {
		t.Fatal(err)
	}
	score := func(n *player.Networks) float64 {
		pl := newPlayer(t, func(s *player.Settings) { s.Networks = n })
		reports, _ := analysis.Best(t.Context(), pl, testgames.Positions(t, "", 1)[3], player.Limits{Depth: 1}, 1)
		return reports[0].Score
	}
	if score(networks) != score(nil) || score(swapped) == score(nil) {
		t.Error("the player does not use the networks that it is given")
	}

	delete(folder, "fitted.json")
	if filled, err := player.LoadNetworks(folder); err != nil ||
		!slices.Equal(filled.BuiltIn, []string{"fitted.json"}) || score(filled) != score(swapped) {
		t.Errorf("got %+v, %v", filled, err)
	}
	folder["policy.bin"] = folder["field.bin"]
	if _, err = player.LoadNetworks(folder); err == nil ||
		!strings.Contains(err.Error(), "policy.bin: the network was trained for other inputs") {
		t.Errorf("got %v", err)
	}
}
