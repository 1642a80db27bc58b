// What page.mk makes, and esbuild then takes in.

declare module 'generated/worker.txt' {
  const script: string;
  export default script;
}
