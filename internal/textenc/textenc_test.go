package textenc

import "testing"

func TestDecode(t *testing.T) {
	for data, want := range map[string]string{
		"":                         "",
		"a":                        "a",
		"aж\r\n":                   "aж\r\n",
		"\ufeff":                   "",
		"\ufeffaж":                 "aж",
		"\xff\xfea\x00\x36\x04":    "aж",
		"\xfe\xff\x00a\x04\x36":    "aж",
		"\xff\xfe\xac\x20\xac\x20": "€€", // longer as UTF-8
		"\xff\xfea\x00b":           "a\ufffd",
		"caf\xe9":                  "caf\xe9",
	} {
		if got := Decode(data); got != want {
			t.Errorf("Decode(%q) = %q, want %q", data, got, want)
		}
	}
}
