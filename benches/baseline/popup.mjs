// The least that a popup can do, to measure ours against.
const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
document.body.textContent = tab.url;
performance.mark("ready");
