package split_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"colony/core/split"
)

func TestPerftCountsOneFirstTileForEachTurn(t *testing.T) {
	for shape, want := range map[string]uint64{
		"rhombus": 3, "0,0+1,0+2,0+3,0": 3, "0,0+1,0+2,0+2,1": 6, "0,0+1,0+-1,1+0,-1": 2,
	} {
		got, err := split.Perft(t.Context(), start(t, "tile="+shape), 1)
		if err != nil || got != want {
			t.Errorf("%s: got %d, %v, want %d", shape, got, err, want)
		}
	}
}

func TestPerftAgreesWithTheReferee(t *testing.T) {
	table, err := os.ReadFile("../../../shared/data/perft.tsv")
	if err != nil {
		t.Skip("the reference counts are not beside the repository:", err)
	}
	checkPerft(t, table)
}

func TestPerftOfFieldsOfEveryShape(t *testing.T) {
	table, err := os.ReadFile("testdata/perft.tsv")
	if err != nil {
		t.Fatal(err)
	}
	checkPerft(t, table)
}

// checkPerft takes lines of a position, a depth and the count.
func checkPerft(t *testing.T, table []byte) {
	t.Helper()
	for line := range strings.Lines(string(table)) {
		columns := strings.Split(strings.TrimSpace(line), "\t")
		depth, _ := strconv.Atoi(columns[1])
		got, err := split.Perft(t.Context(), parse(t, "", columns[0]), depth)
		if err != nil || strconv.FormatUint(got, 10) != columns[2] {
			t.Errorf("got %d, %v for %s", got, err, line)
		}
	}
}
