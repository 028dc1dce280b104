package cmd_test

import (
	"strings"
	"testing"

	"colony/app/internal/cli/clitest"
)

// A change that alters this count changes how the computer plays, and needs a match: see CONTRIBUTING.md.
func TestTheBenchCountsItsPinnedNodes(t *testing.T) {
	clitest.InFreshFolder(t)
	const want = "nodes 2833201\n"
	if out, exit := clitest.RunLine(t, "colony bench"); exit != 0 || !strings.Contains(out, want) {
		t.Errorf("got %s, want %s", out, want)
	}
}
