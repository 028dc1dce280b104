package spell

import "testing"

func TestHint(t *testing.T) {
	names := []string{"theme", "language", "think_ms"}
	for word, want := range map[string]string{
		"tehme":    `did you mean "theme"?`,
		"LANGUAGE": `did you mean "language"?`,
		"think":    `did you mean "think_ms"?`,
		"zebra":    "the choices are theme, language, think_ms",
		"":         "the choices are theme, language, think_ms",
	} {
		if got := Hint(word, names).Error(); got != want {
			t.Errorf("Hint(%q) = %s, want %s", word, got, want)
		}
	}
}

func TestASlipIsOneEdit(t *testing.T) {
	for word, want := range map[string]bool{
		"retrun": true, "erturn": true, "retunr": true, "retun": true, "RETURN": true, "retorn": true,
		"ertrun": false, "rtn": false, "": false,
	} {
		if _, got := Slip(word, []string{"repeat", "return"}); got != want {
			t.Errorf("Slip(%q) = %v", word, got)
		}
	}
}
