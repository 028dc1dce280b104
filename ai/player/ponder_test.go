package player_test

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"colony/ai/internal/testgames"
	"colony/ai/player"
)

func TestAPonderedReplyIsAnsweredWithoutSearch(t *testing.T) {
	start, limits, hits := testgames.Positions(t, "tiles=6 stack=12", 1)[6], player.Limits{Nodes: 2000}, 0
	for i := 0; ; i++ {
		pl, p := newPlayer(t, nil), start
		report, err := pl.Choose(t.Context(), p, limits, nil)
		if err != nil {
			t.Fatal(err)
		}
		p.Advance(p.StepOf(report.Move))
		replies := p.AppendSteps(nil)
		if i >= len(replies) || hits > 0 {
			break
		}
		if pl.Ponder(t.Context(), p, limits); pl.Memory().Games() > 0 {
			t.Fatal("it learnt from moves that nobody made")
		}
		p.Advance(replies[i])
		if report, err = pl.Choose(t.Context(), p, limits, nil); err != nil || p.Check(report.Move) != nil {
			t.Fatalf("got %v, %v", report.Move, err)
		}
		if report.Nodes < 150 && report.Depth > 1 { // those of observing the reply
			hits++
		}
	}
	if hits == 0 {
		t.Error("no reply had been pondered")
	}
}

func TestNetworksAreLoadedOrRefusedByFile(t *testing.T) {
	trained := os.DirFS("../internal/evaluation/trained")
	networks, err := player.LoadNetworks(trained)
	if err != nil {
		t.Fatal(err)
	}
	folder := fstest.MapFS{}
	for _, name := range []string{"intuition.bin", "intuition-cramped.bin", "appeal.bin", "reranker.bin", "field.bin", "fitted.json"} {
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
		reports, _ := pl.Analyse(t.Context(), testgames.Positions(t, "", 1)[3], player.Limits{Depth: 1}, 1)
		return reports[0].Score
	}
	if score(networks) != score(nil) || score(swapped) == score(nil) {
		t.Error("the player does not use the networks that it is given")
	}

	folder["appeal.bin"] = folder["field.bin"]
	delete(folder, "fitted.json")
	_, err = player.LoadNetworks(folder)
	if !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "appeal.bin: the network was trained for other inputs") {
		t.Errorf("got %v", err)
	}
}
