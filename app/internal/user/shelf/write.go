package shelf

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"
)

const (
	// writeDelay gathers a burst of changes into one write, and leaves most of the second for writing.
	writeDelay = 300 * time.Millisecond
	retryDelay = 5 * time.Second
)

// queue holds the changes that are not yet encoded. It has its own lock, so that Save never waits for the disk.
type queue struct {
	mu      sync.Mutex
	changes map[*Item]change
	timer   *time.Timer // nil unless a flush is due
}

type change struct {
	encode func() (Content, error)
	at     time.Time
}

// Save notes a change and returns at once. Encode is called within a second, on any goroutine, unless
// a later Save comes first. So it must work from data that no longer changes, and must not call the shelf.
func (i *Item) Save(encode func() (Content, error)) {
	q := &i.shelf.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.changes) == 0 {
		q.changes = map[*Item]change{}
		i.shelf.flushAfter(writeDelay)
	}
	q.changes[i] = change{encode, now()}
}

// clock gives each change a time of its own, since a browser's or Windows' is too coarse to keep their order.
var clock struct {
	sync.Mutex
	last int64 // in Unix nanoseconds
}

func now() time.Time {
	clock.Lock()
	defer clock.Unlock()
	clock.last = max(time.Now().UnixNano(), clock.last+1)
	return time.Unix(0, clock.last)
}

// flushAfter replaces the flush that is due. The queue must be locked.
func (s *Shelf) flushAfter(delay time.Duration) {
	if s.queue.timer != nil {
		s.queue.timer.Stop()
	}
	s.queue.timer = time.AfterFunc(delay, func() { _ = s.Flush() }) // it reports a failure itself
}

// Flush writes every change now. After an error the changes are still in memory.
func (s *Shelf) Flush() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.flush()
}

// Failing reports whether some changes are only in memory because a write has failed. It never waits.
func (s *Shelf) Failing() bool { return s.failing.Load() }

// lockFlushed locks the shelf with no change left in the queue, and returns the unlocking.
func (s *Shelf) lockFlushed() func() {
	s.mu.Lock()
	s.queue.mu.Lock()
	waiting := len(s.queue.changes) > 0
	s.queue.mu.Unlock()
	if waiting {
		_ = s.flush() // it reports a failure itself
	}
	return s.mu.Unlock
}

func (s *Shelf) flush() (err error) {
	for item, c := range s.takeChanges() {
		content, failure := c.encode()
		err = cmp.Or(err, failure)
		if failure == nil {
			item.content, item.changed, item.revision, s.unsaved[item] = &content, c.at, "", true
		}
	}
	// The oldest goes first, so that the journal ends on the latest.
	byAge := func(a, b *Item) int { return a.changed.Compare(b.changed) }
	for _, item := range slices.SortedFunc(maps.Keys(s.unsaved), byAge) {
		err = cmp.Or(err, s.write(item))
	}
	s.queue.mu.Lock()
	if len(s.unsaved) > 0 && len(s.queue.changes) == 0 {
		s.flushAfter(retryDelay)
	}
	s.queue.mu.Unlock()
	reported := s.failing.Swap(err != nil)
	if err != nil && !reported && s.failed != nil {
		go s.failed(err) // it may call the shelf
	}
	return err
}

func (s *Shelf) takeChanges() map[*Item]change {
	q := &s.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.timer != nil {
		q.timer.Stop()
	}
	changes := q.changes
	q.changes, q.timer = nil, nil
	return changes
}

// write stores an item's next revision, and then removes the one before.
func (s *Shelf) write(item *Item) error {
	old, file := item.file, item.kind.file(fileName(item.changed, item.id, cmp.Or(item.revision, randomID())))
	data, err := encode(item.name, *item.content)
	if err == nil {
		err = s.replace(item.kind, old, file, data)
	}
	if err != nil {
		return err
	}
	delete(s.stored, old)
	delete(s.unsaved, item)
	item.file, item.revision, item.content, s.stored[file] = file, "", nil, item
	return nil
}
