// Runs before the first paint, so that a page never flashes in the wrong theme. src/stores/theme.ts writes the key.
try {
  document.documentElement.dataset.theme = localStorage.getItem('orbit-arcade/theme') ?? '';
} catch {
  // With no storage, the page follows the device.
}
