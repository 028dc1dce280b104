package controls

import (
	"fyne.io/fyne/v2"

	"colony/app/internal/ui/kit"
)

// Status is a headline and the small print under it.
type Status struct {
	Box              *fyne.Container
	headline, detail *kit.Prose
}

// NewStatus returns an empty status.
func NewStatus() *Status {
	s := &Status{headline: kit.NewProse("", kit.TitleText-1, nil), detail: kit.NewProse("", kit.BodyText, nil)}
	s.headline.Bold = true
	s.Box = kit.Down(0, kit.Fixed(25, s.headline), kit.Flex(1, s.detail))
	return s
}

// Show changes the words. A complaint has the colour of an error.
func (s *Status) Show(headline, detail string, complaint bool) {
	c := kit.Colours()
	s.headline.Set(headline, c.Text)
	if complaint {
		s.detail.Set(detail, c.Error)
	} else {
		s.detail.Set(detail, kit.Mix(c.Muted, c.Text, 0.3))
	}
}

// Centre sets whether the words are centred.
func (s *Status) Centre(centred bool) {
	s.headline.Centred, s.detail.Centred = centred, centred
	s.Box.Refresh()
}
