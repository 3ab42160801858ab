// The part of Papa Parse that is used. Its published types would bring all of Node's into the rules.
declare const Papa: {
  parse(
    text: string,
    config: { delimiter: string; newline: string; preview?: number },
  ): { data: string[][]; errors: { row?: number }[] };
  unparse(
    rows: (string | number)[][],
    config: { newline: string; quotes(value: unknown): boolean },
  ): string;
};
export default Papa;
