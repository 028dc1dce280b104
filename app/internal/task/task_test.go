package task

import (
	"context"
	"errors"
	"slices"
	"testing"
)

// owner stands for the UI thread: the test runs what is queued.
type owner chan func()

func (o owner) queue(f func()) { o <- f }

func TestAnAnswerThatIsAlreadyQueuedIsDroppedWhenItsTaskIsReplaced(t *testing.T) {
	ui := make(owner)
	var latest Task
	var landed []int
	ask := func(n int) func() {
		Go(latest.Replace(New(ui.queue)), func(context.Context) (int, error) { return n, nil },
			func(answer int, _ error) { landed = append(landed, answer) })
		return <-ui
	}
	first, second := ask(1), ask(2)
	second()
	first()
	if !slices.Equal(landed, []int{2}) {
		t.Errorf("the answers %v landed", landed)
	}
}

func TestASubtaskStopsWithItsParentButNotTheOtherWay(t *testing.T) {
	parent := New(make(owner).queue)
	first, second := parent.Sub(), parent.Sub()
	first.Stop()
	if first.Running() || !parent.Running() || !second.Running() {
		t.Error("stopping a subtask did not stop that one alone")
	}
	parent.Stop()
	if second.Running() || second.Context().Err() == nil {
		t.Error("a subtask outlives its parent")
	}
}

func TestAStreamEndsWithItsErrorAfterItsAnswers(t *testing.T) {
	ui := make(owner)
	var landed []string
	Stream(New(ui.queue), func(_ context.Context, post func(func())) error {
		post(func() { landed = append(landed, "answer") })
		return errors.New("failure")
	}, func(err error) { landed = append(landed, err.Error()) })
	for range 2 {
		(<-ui)()
	}
	if !slices.Equal(landed, []string{"answer", "failure"}) {
		t.Errorf("got %v", landed)
	}
}
