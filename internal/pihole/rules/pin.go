package rules

import (
	"cmp"
	"regexp"

	"github.com/homenetmcp/homenet-mcp/internal/device"
)

// A device's groups are in the client row of its MAC. That row does not decide for an address
// in a subnet that has a row, nor where FTL cannot see the MAC. Such an address gets a pin: a
// row of its own whose comment names the MAC. The keeper moves pins along with their devices.

var pinMark = regexp.MustCompile(`(?:^C|; c)urrent address of ((?:[0-9a-f]{2}:){5}[0-9a-f]{2})$`)

// NewPin returns the row that holds a device by its current address.
func NewPin(a device.Address, mac string, groups []string) Client {
	return Client{Client: a.IP.String(), Groups: groups, Comment: "Current address of " + mac}
}

// PinOf returns the MAC that a row is a pin for, or "".
func (c Client) PinOf() string {
	if found := pinMark.FindStringSubmatch(c.Comment); found != nil && c.Address().IsValid() {
		return found[1]
	}
	return ""
}

// SetComment replaces the comment if the argument was given. A pin stays one.
func (c *Client) SetComment(comment *string) {
	mac := c.PinOf()
	c.Comment = *cmp.Or(comment, &c.Comment)
	switch {
	case mac == "" || c.PinOf() == mac:
	case c.Comment == "":
		c.Comment = "Current address of " + mac
	default:
		c.Comment += "; current address of " + mac
	}
}
