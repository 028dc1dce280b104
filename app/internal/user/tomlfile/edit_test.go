package tomlfile

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestSetChangesNothingElse(t *testing.T) {
	for name, c := range map[string]struct{ before, after string }{
		"empty":           {"", "[a.b]\nc = 7\n"},
		"replace":         {"# top\n[a.b]\n  c   = 1   # why\nd = 2", "# top\n[a.b]\n  c   = 7   # why\nd = 2"},
		"quoted":          {"[ \"a\" . 'b' ]\n'c' = \"x # y\" # z\n", "[ \"a\" . 'b' ]\n'c' = 7 # z\n"},
		"long list":       {"[a.b]\nc = [\n 1, # one ]\n 2,\n] # end\n", "[a.b]\nc = 7 # end\n"},
		"add":             {"[a.b] # b\nd = 2 # d\n\n# e\n[e]\n", "[a.b] # b\nd = 2 # d\nc = 7\n\n# e\n[e]\n"},
		"add after CRLF":  {"[a.b]\r\nd = 2", "[a.b]\r\nd = 2\r\nc = 7\r\n"},
		"empty table":     {"[a.b] # b\n# c = 1\n", "[a.b] # b\nc = 7\n# c = 1\n"},
		"new table":       {"[a]\nx = 1\n", "[a]\nx = 1\n\n[a.b]\nc = 7\n"},
		"dotted":          {"a.b.d = 1\n[e]\n", "a.b.d = 1\na.b.c = 7\n[e]\n"},
		"dotted in table": {"[a]\nb.d = 1\n", "[a]\nb.d = 1\nb.c = 7\n"},
		"inline":          {"a = { b = { c = 1, d = 2 } }", "a = { b = { c = 7, d = 2 } }"},
		"add inline":      {"a = { x = 1 }", "a = { x = 1, b.c = 7 }"},
		"empty inline":    {"a.b = {}", "a.b = { c = 7 }"},
		"key in a string": {"x = '''\n[a.b]\nc = 1\n''''\n", "x = '''\n[a.b]\nc = 1\n''''\n\n[a.b]\nc = 7\n"},
		"old encoding":    {"[a.b] # caf\xe9\nc = 1\n", "[a.b] # caf\xe9\nc = 7\n"},
	} {
		got := Set(c.before, Key{"a", "b", "c"}, 7)
		if got != c.after {
			t.Errorf("%s: got %q, want %q", name, got, c.after)
		}
		if _, err := Parse(name, got); err != nil {
			t.Error(err)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	const text = "a\"b\\c\n[x]\ny = 1 # \x1b й"
	entries, err := Parse("f", Set("", Key{"odd key."}, text))
	if err != nil || len(entries) != 1 || entries[0].Value != text || entries[0].Key[0] != "odd key." {
		t.Fatalf("got %v, %v", entries, err)
	}
}

func TestEntriesKnowTheirLines(t *testing.T) {
	entries, err := Parse("f", "a = \"\"\"\n\n\"\"\"\r\n[b]\rc = [\n1]\nd = { e = 1 }\n")
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]int{"a": 1, "b": 4, "b.c": 5, "b.d": 7, "b.d.e": 7}
	for _, e := range entries {
		if e.Line != want[e.Key.String()] {
			t.Errorf("%s is on line %d, want %d", e.Key, e.Line, want[e.Key.String()])
		}
	}
	if len(entries) != len(want) {
		t.Errorf("got %v", entries)
	}
}

func TestDeepNestingIsRefused(t *testing.T) {
	for _, text := range []string{
		"a = " + strings.Repeat("[", 1e5), strings.Repeat("a={", 1e5), strings.Repeat("a.", 1e5) + "a=1",
	} {
		if _, err := Parse("f", text); err == nil || !strings.Contains(err.Error(), "f:1: this is nested") {
			t.Errorf("%.9s: got %v", text, err)
		}
	}
}

// Any text must be scanned to its end, and any valid one must take a new value.
func TestRandomTexts(t *testing.T) {
	pieces := []string{
		"a", "b", ".", "=", " ", "\n", "[", "]", "{", "}", ",", `"`, "'", "#", "1", `\`, "a=1\n", "[a]\n", `"""`,
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		var text strings.Builder
		for range random.IntN(9) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		before, err := Parse("f", text.String())
		if err != nil {
			continue
		}
		if after, err := Parse("f", Set(text.String(), Key{"z"}, 1)); err != nil || len(after) != len(before)+1 {
			t.Fatalf("%q: got %v, %v", text.String(), after, err)
		}
	}
}
