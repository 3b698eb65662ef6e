package towers

import c "github.com/arcade/arcade/components"

const (
	twistStampede  = "Stampede"
	twistLottery   = "Lottery"
	twistSilkRoad  = "Silk Road"
	twistQuicksand = "Quicksand"
	twistHatchery  = "Hatchery"
	twistGlass     = "Glass Heart"
)

var twists = []c.TwistData{
	{Name: twistGlass, Line: "One heart, and towers hit far harder."},
	{Name: twistStampede, Line: "Spiders are faster, and frailer."},
	{Name: twistLottery, Line: "Chance picks each tower's design."},
	{Name: twistSilkRoad, Line: "Only silk makes towers grow."},
	{Name: twistQuicksand, Line: "Towers rise full grown, and soon sink."},
	{Name: twistHatchery, Line: "Any spider may leave an egg sac."},
}
