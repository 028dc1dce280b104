package store

import (
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestAWriteRemovesOnlyTheTemporaryFilesOfEndedProcesses(t *testing.T) {
	ended := exec.Command(os.Args[0], "-test.run=^$")
	if err := ended.Run(); err != nil {
		t.Fatal(err)
	}
	tempOf := func(pid int) string { return fmt.Sprintf(".colony-%d-%s", pid, rand.Text()) }
	stays := map[string]bool{
		tempOf(ended.Process.Pid): false,
		tempOf(os.Getpid()):       false,
		".colony-" + rand.Text():  false,
		tempOf(os.Getppid()):      true,
		".colony-notes":           true,
	}
	dir := t.TempDir()
	for name := range stays {
		if err := os.WriteFile(filepath.Join(dir, name), nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if err := WriteFile(filepath.Join(dir, "new"), nil); err != nil {
		t.Fatal(err)
	}
	for name, want := range stays {
		if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != want {
			t.Errorf("%s should stay: %v, but got %v", name, want, err)
		}
	}
}

func TestATemporaryFileIsKnownByItsName(t *testing.T) {
	temp, err := createTemp(t.TempDir(), 0o644)
	if err != nil {
		t.Fatal(err)
	}
	match := tempName.FindStringSubmatch(filepath.Base(temp.Name()))
	if match == nil || match[1] != fmt.Sprint(os.Getpid()) {
		t.Errorf("%s is read as %q", temp.Name(), match)
	}
	if err := temp.Close(); err != nil {
		t.Error(err)
	}
}
