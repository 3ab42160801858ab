import type { VNode } from 'preact';

export type Line = [label: string, figure: number];

interface Props {
  caption?: string | false;
  lines: (Line | false)[];
  total?: Line;
}

const row = (line: Line | false): VNode | false =>
  line && (
    <tr>
      <th scope="row">{line[0]}</th>
      <td>{line[1]}</td>
    </tr>
  );

export const Sum = ({ caption, lines, total }: Props): VNode => (
  <table class="sum">
    {caption && <caption>{caption}</caption>}
    <tbody>{lines.map(row)}</tbody>
    {total && <tfoot>{row(total)}</tfoot>}
  </table>
);
