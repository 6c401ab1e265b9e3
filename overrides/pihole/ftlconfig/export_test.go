package ftlconfig

var Nest = nest
