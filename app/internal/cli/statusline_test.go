package cli

import (
	"strings"
	"testing"
)

func TestTheStatusLineErasesWithoutEscapeCodes(t *testing.T) {
	var out strings.Builder
	line := statusLine{out: &out}
	for _, text := range []string{"1 ± 20", "2 ± 9", ""} {
		line.show(text)
	}
	if want := "\r1 ± 20\r\r2 ± 9 \r\r     \r"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}
