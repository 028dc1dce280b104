package cli_test

import (
	"fmt"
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

func TestASecondTrainingKeepsTheFirst(t *testing.T) {
	inFreshFolder(t)
	var policies [2]string
	for seed := range policies {
		out, exit := runLine(t, fmt.Sprint("colony tune --games 2 --nodes 50 --showings 100 --networks trained --seed ", seed))
		if exit != 0 || strings.Contains(out, "earlier-1") != (seed == 1) {
			t.Fatal(out)
		}
		data, _ := os.ReadFile("trained/appeal.bin")
		policies[seed] = string(data)
	}
	if kept, err := os.ReadFile("trained/earlier-1/appeal.bin"); string(kept) != policies[0] || policies[0] == policies[1] {
		t.Errorf("the first policy was not kept beside a new one: %v", err)
	}
}

func TestAFolderOfNetworksIsFilledUpOrRefusedInOneLine(t *testing.T) {
	inFreshFolder(t)
	runLine(t, "colony tune --games 2 --nodes 50 --showings 100 --networks trained")
	const match = "colony match --us ai.networks=trained --games 1 --nodes 100"
	if err := os.WriteFile("trained/fitted.json", []byte(`{"Version":1,"Styles":[{}]}`), 0o644); err != nil {
		t.Fatal(err)
	}
	if out, exit := runLine(t, match); exit != 0 || !strings.Contains(out, "lacks fitted.json") {
		t.Errorf("got %d, %s", exit, out)
	}
	for _, name := range []string{"trained/field.bin", "trained/appeal.bin"} {
		if err := os.WriteFile(name, []byte("text"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	out, exit := runLine(t, match)
	if exit != 1 || strings.Count(out, "\n") != 1 || !strings.Contains(out, "appeal.bin: it is not a network; make a folder") {
		t.Errorf("got %d, %s", exit, out)
	}
}
