package opnsense

import "github.com/homenetmcp/homenet-mcp/internal/rest"

// The Wake-on-LAN plugin deletes a host and then returns nothing:
//
//	POST /api/wol/wol/del_host/<uuid>    200, with an empty body
//
// From any other action that means a failure. The read-back shows whether the host is gone.

func succeedsSilently(op *rest.Operation) bool { return op.Path == "/wol/wol/del_host/{uuid}" }
