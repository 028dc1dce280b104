package cli_test

import (
	"os"
	"strings"
	"testing"
)

func TestTrainingIgnoresTheUsersSettings(t *testing.T) {
	inFreshFolder(t)
	const command = "colony tune --games 6 --nodes 100"
	plain, exit := runLine(t, command)
	if _, setExit := runLine(t, "colony config set ai.weights.spare 0.1"); exit != 0 || setExit != 0 {
		t.Fatal(plain)
	}
	if changed, _ := runLine(t, command); changed != plain {
		t.Errorf("got %s, and before %s", changed, plain)
	}
}

func TestATornArchiveIsContinuedAndItsNetworksPlay(t *testing.T) {
	inFreshFolder(t)
	if err := os.WriteFile("games.jsonl", []byte(`{"version":1,"rul`), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{
		"colony tune --games 2 --nodes 100 --archive games.jsonl",
		"colony tune --games 0 --showings 100 --archive games.jsonl --blank --networks trained",
		"colony match --us ai.networks=trained --games 1 --nodes 100",
	} {
		if out, exit := runLine(t, line); exit != 0 {
			t.Fatalf("%s: %s", line, out)
		}
	}
	if out, exit := runLine(t, "colony match --us ai.networks=absent"); exit != 1 || !strings.Contains(out, "ai.networks: absent") {
		t.Errorf("got %d, %s", exit, out)
	}
}
