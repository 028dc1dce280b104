package tomlfile

import "testing"

func TestRenameChangesOnlyTheKey(t *testing.T) {
	for text, want := range map[string]string{
		"[a.mine] # mine\nmine = 'mine'\n[b.mine]": "[a.\"мой\"] # mine\nmine = 'mine'\n[b.mine]",
		"[a]\nmine.x = 1\n'mine'.y = 2\nmines = 3": "[a]\n\"мой\".x = 1\n\"мой\".y = 2\nmines = 3",
		`a = { "mine" = { x = 1 } }`:               `a = { "мой" = { x = 1 } }`,
		"[a.mine]\n[a.'мой']":                      "[a.mine]\n[a.'мой']",
	} {
		if got := Rename(text, Key{"a", "mine"}, "мой"); got != want {
			t.Errorf("%q becomes %q", text, got)
		}
	}
}
