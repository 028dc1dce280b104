package lab

import (
	"context"

	"colony/internal/yield"
)

// yieldingContext is a context for work that offers no other hook: it yields when asked whether to stop.
type yieldingContext struct{ context.Context }

func (c yieldingContext) Err() error {
	yield.ToBrowser()
	return c.Context.Err()
}
