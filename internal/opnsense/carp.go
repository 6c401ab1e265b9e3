package opnsense

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/netip"

	"github.com/homenetmcp/homenet-mcp/generated/opnsense"
	"github.com/homenetmcp/homenet-mcp/internal/tool"
	opn "github.com/homenetmcp/homenet-mcp/overrides/opnsense"
)

// The backup of a CARP pair carries no traffic, and the next synchronisation
// from the master overwrites its configuration. A write to it would look like
// a success and do nothing.

// needMaster marks the work as one that edits the configuration, and starts
// asking for the firewall's role. An undo goes ahead in either role.
func (w *work) needMaster(ctx context.Context) {
	if w.role == nil && w.undo == nil {
		w.role = &tool.Gather{}
		tool.Go(w.role, "CARP status", func() (struct{}, error) { return struct{}{}, w.box.checkMaster(ctx) })
	}
}

// refuseBackup waits for the answer, if [work.needMaster] has asked.
func (w *work) refuseBackup() error {
	if w.role == nil {
		return nil
	}
	return w.role.Wait()
}

// checkMaster fails if the firewall is the backup for a shared address and the master for none.
// It sends its reads under permits of their own, so that no tool can leave the check out.
func (b *Box) checkMaster(ctx context.Context) error {
	reply, err := b.api.GetVirtualIPs(permitting(ctx, opnsense.OpGetVirtualIPs))
	if opn.IsStatus(err, http.StatusForbidden) || opn.Absent(err) {
		return nil // few firewalls are paired, so a key without this privilege may still write
	}
	if err != nil {
		return fmt.Errorf("nothing was changed, since the firewall's CARP role could not be read: %w", err)
	}
	var shared string
	for _, address := range reply.Rows {
		switch address.Status {
		case "MASTER":
			return nil
		case "BACKUP":
			shared = cmp.Or(shared, address.Subnet)
		}
	}
	if shared == "" {
		return nil
	}
	master := "the one that now answers at the shared address " + shared
	if peer := b.peerAddress(ctx); peer.IsGlobalUnicast() {
		master = fmt.Sprintf("its peer %s, %s", peer, master)
	}
	return fmt.Errorf("refused, and nothing was changed: this firewall is a CARP backup, so the change would have no effect and could be overwritten. "+
		"The master is %s. Set OPNSENSE_URL to the master, and afterwards synchronise under System > High Availability > Status", master)
}

// peerAddress returns the other firewall's address, which is not valid if it is not set or cannot be read.
// The privilege for this can also send the configuration away, so doctor does not ask for it.
func (b *Box) peerAddress(ctx context.Context) netip.Addr {
	reply, err := b.api.GetHASync(permitting(ctx, opnsense.OpGetHASync))
	if err != nil {
		return netip.Addr{}
	}
	settings := reply["hasync"]
	return plainAddr(cmp.Or(settings.Pfsyncpeerip, settings.Synchronizetoip))
}
