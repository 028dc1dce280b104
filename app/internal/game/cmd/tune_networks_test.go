package cmd_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"colony/app/internal/cli/clitest"
)

func TestTrainingIgnoresTheUsersSettings(t *testing.T) {
	clitest.InFreshFolder(t)
	const command = "colony tune --games 6 --nodes 100"
	plain, exit := clitest.RunLine(t, command)
	if _, setExit := clitest.RunLine(t, "colony config set ai.weights.spare 0.1"); exit != 0 || setExit != 0 {
		t.Fatal(plain)
	}
	if changed, _ := clitest.RunLine(t, command); changed != plain {
		t.Errorf("got %s, and before %s", changed, plain)
	}
}

func TestATornArchiveIsContinuedAndItsNetworksPlay(t *testing.T) {
	clitest.InFreshFolder(t)
	if err := os.WriteFile("games.jsonl", []byte(`{"version":1,"rul`), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{
		"colony tune --games 2 --nodes 100 --archive games.jsonl",
		"colony tune --games 0 --showings 100 --archive games.jsonl --blank --networks trained",
		"colony match --us ai.networks=trained --games 1 --nodes 100",
	} {
		if out, exit := clitest.RunLine(t, line); exit != 0 {
			t.Fatalf("%s: %s", line, out)
		}
	}
	if out, exit := clitest.RunLine(t, "colony match --us ai.networks=absent"); exit != 1 ||
		!strings.Contains(out, "ai.networks: absent") {
		t.Errorf("got %d, %s", exit, out)
	}
}

func TestASecondTrainingKeepsTheFirst(t *testing.T) {
	clitest.InFreshFolder(t)
	var policies [2]string
	for seed := range policies {
		out, exit := clitest.RunLine(t,
			fmt.Sprint("colony tune --games 2 --nodes 50 --showings 100 --networks trained --seed ", seed))
		if exit != 0 || strings.Contains(out, "earlier-1") != (seed == 1) {
			t.Fatal(out)
		}
		data, _ := os.ReadFile("trained/policy.bin")
		policies[seed] = string(data)
	}
	if kept, err := os.ReadFile("trained/earlier-1/policy.bin"); string(kept) != policies[0] ||
		policies[0] == policies[1] {
		t.Errorf("the first policy was not kept beside a new one: %v", err)
	}
}

func TestAPolicyUnderItsFormerNameIsUsedAndKept(t *testing.T) {
	clitest.InFreshFolder(t)
	const tune = "colony tune --games 2 --nodes 50 --showings 100 --networks trained"
	clitest.RunLine(t, tune)
	if err := os.Rename("trained/policy.bin", "trained/appeal.bin"); err != nil {
		t.Fatal(err)
	}
	clitest.RunLine(t, tune)
	out, exit := clitest.RunLine(t, "colony match --us ai.networks=trained/earlier-1 --games 1 --nodes 100")
	if exit != 0 || strings.Contains(out, "lacks") {
		t.Errorf("got %d, %s", exit, out)
	}
}

func TestAFolderOfNetworksIsFilledUpOrRefusedInOneLine(t *testing.T) {
	clitest.InFreshFolder(t)
	clitest.RunLine(t, "colony tune --games 2 --nodes 50 --showings 100 --networks trained")
	const match = "colony match --us ai.networks=trained --games 1 --nodes 100"
	if err := os.WriteFile("trained/fitted.json", []byte(`{"Version":1,"Styles":[{}]}`), 0o644); err != nil {
		t.Fatal(err)
	}
	if out, exit := clitest.RunLine(t, match); exit != 0 || !strings.Contains(out, "lacks fitted.json") {
		t.Errorf("got %d, %s", exit, out)
	}
	for _, name := range []string{"trained/field.bin", "trained/policy.bin"} {
		if err := os.WriteFile(name, []byte("text"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	out, exit := clitest.RunLine(t, match)
	if exit != 1 || strings.Count(out, "\n") != 1 ||
		!strings.Contains(out, "policy.bin: it is not a network; make a folder") {
		t.Errorf("got %d, %s", exit, out)
	}
}
