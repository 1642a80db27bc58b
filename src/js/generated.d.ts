// What module.mk makes, and esbuild then takes in.

declare module 'generated/core.js' {
  export interface Instance {
    HEAPU8: Uint8Array;
    FS: {
      readdir(path: string): string[];
      readFile(path: string, how: { encoding: 'utf8' }): string;
      writeFile(path: string, content: string | Uint8Array): void;
    };
    onMoves(...numbers: number[]): boolean;
    _js_alloc(size: number): number;
    _js_run(frame: number): number;
    _js_look(probe: number, rows: number, columns: number): number;
    _js_label(probe: number, rows: number, columns: number): number;
    _js_offer(probe: number, ...move: number[]): number;
    _lb_free(kind: number, object: number): void;
    _lp_free(block: number): void;
  }
  export default function instantiate(settings: { wasmBinary: Uint8Array }): Promise<Instance>;
}

declare module 'generated/core.wasm' {
  const bytes: Uint8Array;
  export default bytes;
}
