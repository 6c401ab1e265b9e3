package gravity

const ReloadTick = reloadTick
