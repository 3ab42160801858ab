// The part of Papa Parse that is used. Its published types would bring all of Node's into the rules.
export interface Step {
  data: string[];
  errors: unknown[];
  meta: { cursor: number };
}

declare const Papa: {
  parse(
    text: string,
    config: {
      delimiter: string;
      newline: string;
      preview?: number;
      step?(row: Step, parser: { abort(): void }): void;
    },
  ): { data: string[][] };
  unparse(
    rows: (string | number)[][],
    config: { newline: string; delimiter: string; quotes(value: unknown): boolean },
  ): string;
};
export default Papa;
