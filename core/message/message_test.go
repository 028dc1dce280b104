package message

import (
	"fmt"
	"strings"
	"testing"
)

func TestPartsAreTranslatedAndNamesAreNot(t *testing.T) {
	text := New("%s must be %v, not %d", "a table", New("a table"), 7)
	spanish := strings.NewReplacer("must be", "debe ser", "not", "no", "a table", "una tabla")
	got := text.Translate(func(key string, args ...any) string { return fmt.Sprintf(spanish.Replace(key), args...) })
	if got != "a table debe ser una tabla, no 7" || text.Error() != "a table must be a table, not 7" {
		t.Errorf("got %q, and in English %q", got, text)
	}
}
