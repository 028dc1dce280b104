package cli_test

import (
	"strings"
	"testing"
)

// A change that alters this count changes how the computer plays, and needs a match: see CONTRIBUTING.md.
func TestTheBenchCountsItsPinnedNodes(t *testing.T) {
	inFreshFolder(t)
	const want = "nodes 2832923\n"
	if out, exit := runLine(t, "colony bench"); exit != 0 || !strings.Contains(out, want) {
		t.Errorf("got %s, want %s", out, want)
	}
}
