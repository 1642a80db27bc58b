// What module.mk makes, and esbuild then takes in.

declare module 'generated/core.js' {
  export default function instantiate(settings: {
    wasmBinary: Uint8Array;
  }): Promise<import('./core.mjs').Instance>;
}

declare module 'generated/core.wasm' {
  const bytes: Uint8Array;
  export default bytes;
}
