// Firefox's popup runs this first, and so compiles the core while it reads the rest of its code.
// Chromium's popup gains nothing from a second script.

declare global {
  interface Window {
    compilingCore?: Promise<WebAssembly.Module>;
  }
}

window.compilingCore = WebAssembly.compileStreaming(fetch("wasm/lean_bg.wasm"));

export {};
