package shell_test

import (
	"errors"
	"io"
	"testing"

	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
)

func inBrowser(t *testing.T, page *uitest.Browser) *uitest.Window {
	t.Helper()
	w := uitest.New(t, uitest.Phone)
	w.Browser = page
	w.Push(&spy{})
	return w
}

func TestCopiedIsSaidOnlyIfTheBrowserTookTheText(t *testing.T) {
	for denies, message := range map[bool]string{false: "Copied", true: "No clipboard"} {
		w := inBrowser(t, &uitest.Browser{DeniesClipboard: denies})
		w.Copy("3o!")
		w.Until("it says "+message, func() bool { return w.Says(message) })
		if denies && w.Says("Copied") {
			t.Error("it also says Copied")
		}
		var pasted string
		w.Paste(func(text string) { pasted = text })
		w.Until("the text is pasted", func() bool { return pasted == "3o!" })
	}
}

func TestARefusedPasteIsExplained(t *testing.T) {
	w := inBrowser(t, &uitest.Browser{DeniesClipboard: true})
	w.Paste(func(string) { t.Error("something was pasted") })
	w.Until("it gives the reason", func() bool { return w.Says("permission denied") })
}

func TestAFileThatFailsHalfWayIsNotDownloaded(t *testing.T) {
	page := &uitest.Browser{}
	w := inBrowser(t, page)
	w.SaveFile("a.rle", func(to io.Writer) error {
		_, _ = io.WriteString(to, "half")
		return errors.New("too large")
	})
	w.Until("it gives the reason", func() bool { return w.Says("too large") })
	if page.Downloaded("a.rle") != "" {
		t.Error("half a file was downloaded")
	}
}

func TestTheBrowsersPickerOpensAFile(t *testing.T) {
	w := inBrowser(t, &uitest.Browser{PickedName: "a.rle", PickedText: "3o!"})
	var got shell.File
	w.OpenFile(nil, func(file shell.File) { got = file })
	w.Until("the file is open", func() bool { return got.Name == "a.rle" && string(got.Data) == "3o!" })
}
