package server

import (
	"bytes"
	"fmt"

	"github.com/tidwall/gjson"
)

// maxBatch is the most messages in a JSON-RPC batch. Its replies are held until the last is ready.
const maxBatch = 100

// batchItems returns the messages of a batch, and nil for a message that came alone.
func batchItems(message []byte) (items [][]byte, err error) {
	if !bytes.HasPrefix(bytes.TrimSpace(message), []byte("[")) {
		return nil, nil
	}
	for _, item := range gjson.ParseBytes(message).ForEach {
		if len(items) == maxBatch {
			return nil, fmt.Errorf("a batch takes at most %d messages", maxBatch)
		}
		items = append(items, []byte(item.Raw))
	}
	return items, nil
}
