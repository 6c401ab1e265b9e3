package wire

var QuickAck = quickAck
var Target = target
var WithAcks = withAcks
