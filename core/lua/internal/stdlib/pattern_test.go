package stdlib

import "testing"

func TestBadPatternsAreErrors(t *testing.T) {
	for _, text := range []string{
		"%", "[a", "[", "[]", "[^", "[%", "[a-", "(", ")", "%b(", "%1", "(%1)", "%0", "%f[a",
	} {
		if _, err := parsePattern(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}
