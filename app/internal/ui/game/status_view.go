package game

import (
	"fyne.io/fyne/v2"

	"colony/app/internal/ui/kit"
)

// status is a headline and the small print under it.
type status struct {
	box              *fyne.Container
	headline, detail *kit.Prose
}

func newStatus() *status {
	s := &status{headline: kit.NewProse("", kit.TitleText-1, nil), detail: kit.NewProse("", kit.BodyText, nil)}
	s.headline.Bold = true
	s.box = kit.Down(0, kit.Fixed(25, s.headline), kit.Flex(1, s.detail))
	return s
}

func (s *status) show(headline, detail string, complaint bool) {
	c := kit.Colours()
	s.headline.Set(headline, c.Text)
	if complaint {
		s.detail.Set(detail, c.Error)
	} else {
		s.detail.Set(detail, kit.Mix(c.Muted, c.Text, 0.3))
	}
}

func (s *status) centre(centred bool) {
	s.headline.Centred, s.detail.Centred = centred, centred
	s.box.Refresh()
}
