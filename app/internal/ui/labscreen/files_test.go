package labscreen

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/widget"

	"colony/app/internal/ui/uitest"
)

func TestAPhoneAsksForTheFormatBeforeSaving(t *testing.T) {
	u := onPhone(t)
	uitest.UseTouchScreen(t)
	u.Press("Ctrl+S")
	u.tap("Plaintext (.cells)")
	if !slices.ContainsFunc(uitest.All[*widget.Entry](u.Window), func(e *widget.Entry) bool { return strings.HasSuffix(e.Text, ".cells") }) {
		t.Errorf("the picker offers no name in .cells: %q", u.Texts())
	}
}
