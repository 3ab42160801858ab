import type { VNode } from 'preact';
import './facts.css';

/** A row of large figures. Each fact is a label and its figure. */
export const Facts = ({ facts }: { facts: [string, string | number][] }): VNode => (
  <dl class="facts">
    {facts.map(([label, figure]) => (
      <div>
        <dt>{label}</dt>
        <dd>{figure}</dd>
      </div>
    ))}
  </dl>
);
