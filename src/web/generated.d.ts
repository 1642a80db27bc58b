// What page.mk makes, and esbuild then takes in.

declare module 'generated/leaper.js' {
  export interface Instance {
    callMain(args: string[]): number;
    stackSave(): number;
    stackRestore(top: number): void;
    FS: {
      readdir(path: string): string[];
      readFile(path: string, how: { encoding: 'utf8' }): string;
      writeFile(path: string, text: string): void;
    };
  }
  export default function instantiate(settings: {
    wasmBinary: Uint8Array;
    stdin(): number | null;
    stdout(byte: number): void;
    stderr(byte: number): void;
  }): Promise<Instance>;
}

declare module 'generated/leaper.wasm' {
  const bytes: Uint8Array;
  export default bytes;
}

declare module 'generated/worker.txt' {
  const script: string;
  export default script;
}
